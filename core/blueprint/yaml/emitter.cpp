#include "core/blueprint/yaml/emitter.h"

#include "core/blueprint/yaml/lines.h"
#include "core/blueprint/yaml/scalars.h"

#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <cmath>

namespace cyano::yaml {

namespace {

/// Characters that only an escape can stand for, the newline among them.
bool needsEscape(QChar c)
{
    const char16_t code = c.unicode();
    return code < 0x20 || (code >= 0x7f && code <= 0xa0) || code == 0x2028 || code == 0x2029
           || code == 0xfeff;
}

QString stringToYaml(const QString &text, Node::Style quotes, bool inFlow)
{
    // yaml-cpp knows YAML 1.2, which retypes fewer plain scalars than Cloudify's parser does.
    const bool needsQuotes = !resolvePlainScalar(text).isString() || text == u"<<" || text == u"="
                             || text.startsWith(u"---") || text.startsWith(u"...") || text.startsWith(u'?')
                             || text.startsWith(u':')
                             || (inFlow && (text.contains(u':') || text.contains(u'?')));
    YAML::Emitter emitter;
    if (inFlow)
        emitter << YAML::Flow << YAML::BeginSeq;
    if (std::ranges::any_of(text, needsEscape) || quotes == Node::Style::DoubleQuoted)
        emitter << YAML::DoubleQuoted;
    else if (quotes == Node::Style::SingleQuoted || needsQuotes)
        emitter << YAML::SingleQuoted;
    emitter << text.toStdString();
    return QString::fromUtf8(emitter.c_str())
        .mid(inFlow ? 1 : 0)
        .replace(QChar(0x7f), "\\x7f")
        .replace(QChar(0x2028), "\\L")
        .replace(QChar(0x2029), "\\P");
}

QString floatToYaml(double number)
{
    if (std::isnan(number))
        return ".nan";
    if (std::isinf(number))
        return number < 0 ? QString("-.inf") : QString(".inf");
    QString text = floatToString(number);
    return text.contains(u'.') ? text : text.replace(u'e', ".0e");
}

bool suitsLiteral(const QString &text)
{
    return text.contains(u'\n') && !text.front().isSpace() && !text.endsWith(u"\n\n")
           && !text.contains(u" \n") && !text.endsWith(u' ')
           && std::ranges::none_of(text, [](QChar c) { return c != u'\n' && needsEscape(c); });
}

/// People write function calls on one line.
bool looksLikeCall(const Fragment &fragment)
{
    constexpr int longestCall = 72;
    if (fragment.kind != Fragment::Kind::Map || fragment.children.size() != 1)
        return false;
    const QString &name = fragment.children.front().key;
    return name.startsWith(u"get_")
           || ((name == u"concat" || name.startsWith(u"string_"))
               && toFlowYaml(fragment).size() <= longestCall);
}

bool isBlock(const Fragment &fragment)
{
    if (fragment.kind == Fragment::Kind::Text)
        return fragment.isBlock;
    return !fragment.children.empty() && !fragment.isFlow && !looksLikeCall(fragment);
}

QStringList indented(QStringList lines, int width)
{
    for (QString &line : lines) {
        if (!line.isEmpty())
            line.prepend(QString(width, u' '));
    }
    return lines;
}

QString anchorOf(const Fragment &fragment)
{
    return fragment.anchor.isEmpty() ? QString() : " &" + fragment.anchor;
}

Layout layOutInline(const Fragment &fragment, const Habits &habits, int indent)
{
    const QString head = anchorOf(fragment) + u' ';
    if (fragment.kind == Fragment::Kind::Text) {
        QStringList lines = fragment.text.split(u'\n');
        const QString first = lines.takeFirst();
        const bool touchesMargin = std::ranges::any_of(
            lines, [](const QString &line) { return !line.isEmpty() && !line.startsWith(u' '); });
        return {head + first, indented(lines, touchesMargin ? indent : 0)};
    }
    if (fragment.kind != Fragment::Kind::Scalar)
        return {u' ' + toFlowYaml(fragment, habits), {}};
    const QString &text = fragment.value.string();
    // Some parsers misjudge the indentation of a literal that has an anchor.
    if (!habits.allowsLiterals || !suitsLiteral(text) || !fragment.anchor.isEmpty())
        return {head + scalarToYaml(fragment.value), {}};
    const bool endsLine = text.endsWith(u'\n');
    return {head + QLatin1StringView(endsLine ? "|" : "|-"),
            indented(text.chopped(endsLine ? 1 : 0).split(u'\n'), indent)};
}

/// Looks through a few thousand nodes at most for the first example of each habit.
class HabitFinder
{
public:
    explicit HabitFinder(const Document &document) : m_lines(document) {}

    void search(const Node &node)
    {
        m_budget = 2000;
        visit(node);
    }

    Habits habits() const
    {
        const int step = m_mapIndent.value_or(2);
        return {step, m_listIndent.value_or(step), m_itemIndent.value_or(2), m_padsBraces.value_or(true),
                m_padsBrackets.value_or(false)};
    }

private:
    void visit(const Node &node)
    {
        if (node.children.empty())
            return;
        if (isBlockCollection(node))
            learnBlock(node);
        else if (auto &pads = node.isMapping() ? m_padsBraces : m_padsBrackets; !pads)
            pads = m_lines.text()[node.contentBegin + 1].isSpace();
        // From the end, since that is where new things go.
        for (auto child = node.children.rbegin(); child != node.children.rend() && --m_budget > 0; ++child)
            visit(**child);
    }

    void learnBlock(const Node &node)
    {
        const Member first = m_lines.member(node, 0);
        auto &indent = node.isMapping() ? m_mapIndent : m_listIndent;
        if (!indent && node.parent && node.parent->isMapping())
            indent = m_lines.column(first.begin) - m_lines.column(m_lines.member(*node.parent, 0).begin);
        if (!m_itemIndent && node.isSequence() && m_lines.onOneLine(first.begin, first.value->begin))
            m_itemIndent = std::max(2, first.value->begin - first.begin);
    }

    Lines m_lines;
    int m_budget = 0;
    std::optional<int> m_mapIndent;
    std::optional<int> m_listIndent;
    std::optional<int> m_itemIndent;
    std::optional<bool> m_padsBraces;
    std::optional<bool> m_padsBrackets;
};

} // namespace

Habits Habits::near(const Document &document, const Node *node)
{
    HabitFinder finder(document);
    for (; node; node = node->parent)
        finder.search(*node);
    return finder.habits();
}

Layout layOutValue(const Fragment &value, const Habits &habits)
{
    if (!isBlock(value))
        return layOutInline(value, habits, habits.mapIndent);
    const bool isList = value.kind == Fragment::Kind::List || value.value.isList();
    QStringList lines = layOut(value, habits);
    // Text starts at the margin, so an indented comment that opens it is the one that ends its key's line.
    const bool endsKeyLine =
        lines.size() > 1 && !lines.first().startsWith(u'#') && lines.first().trimmed().startsWith(u'#');
    const QString comment = endsKeyLine ? lines.takeFirst() : QString();
    return {anchorOf(value) + comment, indented(lines, isList ? habits.listIndent : habits.mapIndent)};
}

Layout layOutItem(const Fragment &item, const Habits &habits)
{
    const QString gap(habits.itemIndent - 2, u' ');
    if (!isBlock(item)) {
        const Layout layout = layOutInline(item, habits, habits.itemIndent);
        return {gap + layout.head, layout.lines};
    }
    QStringList lines = layOut(item, habits);
    const QString head = item.anchor.isEmpty() ? u' ' + lines.takeFirst() : anchorOf(item);
    return {gap + head, indented(lines, habits.itemIndent)};
}

QStringList layOut(const Fragment &fragment, const Habits &habits)
{
    if (!isBlock(fragment)) {
        const Layout layout = layOutInline(fragment, habits, habits.mapIndent);
        return QStringList(layout.head.mid(1)) + layout.lines;
    }
    if (fragment.kind == Fragment::Kind::Text)
        return fragment.text.split(u'\n');
    QStringList lines;
    for (const Fragment &child : fragment.children)
        lines += layOutMember(child, fragment.kind == Fragment::Kind::Map, habits);
    return lines;
}

QStringList layOutMember(const Fragment &member, bool isEntry, const Habits &habits)
{
    const Layout layout = isEntry ? layOutValue(member, habits) : layOutItem(member, habits);
    const QString indicator = isEntry ? keyToYaml(member, false) + u':' : QString("-");
    return member.comments + QStringList(indicator + layout.head) + layout.lines;
}

QString toYaml(const Fragment &fragment, const Habits &habits)
{
    return layOut(fragment, habits).join(u'\n') + u'\n';
}

QString toFlowYaml(const Fragment &fragment, const Habits &habits)
{
    const QString anchor = fragment.anchor.isEmpty() ? QString() : u'&' + fragment.anchor + u' ';
    if (fragment.kind == Fragment::Kind::Text)
        return anchor + fragment.flowText;
    if (fragment.kind == Fragment::Kind::Scalar)
        return anchor + scalarToYaml(fragment.value, Node::Style::Plain, true);
    const bool isMap = fragment.kind == Fragment::Kind::Map;
    QStringList members;
    for (const Fragment &child : fragment.children)
        members.append((isMap ? keyToYaml(child, true) + ": " : QString()) + toFlowYaml(child, habits));
    const bool pads = !members.isEmpty() && (isMap ? habits.padsBraces : habits.padsBrackets);
    const QString inside = pads ? u' ' + members.join(u", ") + u' ' : members.join(u", ");
    return anchor + (isMap ? u'{' + inside + u'}' : u'[' + inside + u']');
}

QString scalarToYaml(const Value &scalar, Node::Style quotes, bool inFlow)
{
    switch (scalar.kind()) {
    case Value::Kind::Boolean:
        return QLatin1StringView(scalar.toBool() ? "true" : "false");
    case Value::Kind::Integer:
        return scalar.toPythonString();
    case Value::Kind::Float:
        return floatToYaml(scalar.toDouble());
    case Value::Kind::Timestamp:
        return scalar.string();
    case Value::Kind::String:
        return stringToYaml(scalar.string(), quotes, inFlow);
    default:
        return "null";
    }
}

QString keyToYaml(const Fragment &entry, bool inFlow)
{
    return entry.keyIsString ? stringToYaml(entry.key, Node::Style::Plain, inFlow) : entry.key;
}

} // namespace cyano::yaml
