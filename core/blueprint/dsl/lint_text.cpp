// Warnings that the text alone shows, whatever the types say.

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/passes.h"
#include "core/blueprint/dsl/retyping.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/blueprint/yaml/path.h"

#include <QRegularExpression>
#include <algorithm>

namespace cyano::dsl {

namespace {

bool isAscii(QChar c)
{
    return c.unicode() < 0x80;
}

/// What a word processor or a web page put in place of plain characters.
QString plainTwin(QChar c)
{
    static const std::pair<QStringView, QStringView> twins[] = {
        {u"‘’‚′", u"'"}, {u"“”„", u"\""}, {u"‐‑‒–—−", u"-"}, {u"\u00A0\u202F", u" "}, {u"…", u"..."}};
    const auto *twin = std::ranges::find_if(twins, [&](const auto &pair) { return pair.first.contains(c); });
    return twin == std::end(twins) ? QString() : twin->second.toString();
}

/// Whether plain quotes in place of the typographic ones could end a quotation in a command, or leave one
/// open.
bool twinsMayUnbalanceQuotes(const yaml::Node &node)
{
    const auto unbalances = [&](const QString &quote) {
        const auto twins = std::ranges::count(node.text, quote, plainTwin);
        return twins % 2 == 1 || (twins > 0 && node.text.contains(quote));
    };
    return (unbalances("'") || unbalances("\"")) && !yaml::pathOf(node).endsWith("description");
}

/// Empty if a character has no twin, or its twin would change how the scalar is read.
TextEdits replaceWithTwins(const yaml::Node &node, QStringView source)
{
    using Style = yaml::Node::Style;
    TextEdits edits;
    for (int at = node.contentBegin; at < node.end; ++at) {
        if (isAscii(source[at]))
            continue;
        QString twin = plainTwin(source[at]);
        const bool atEdge =
            at == node.contentBegin || source[at - 1] == u':' || source.mid(at + 1).startsWith(u'#');
        if (twin.isEmpty() || (node.style == Style::Plain && atEdge))
            return {};
        if (node.style == Style::SingleQuoted && twin == u"'")
            twin = "''";
        else if (node.style == Style::DoubleQuoted && twin == u"\"")
            twin = "\\\"";
        edits.append({at, at + 1, twin});
    }
    return edits;
}

void checkAscii(Context &context, const yaml::Document &document, const yaml::Node &node)
{
    const auto *found = std::ranges::find_if_not(node.text, isAscii);
    if (found == node.text.end())
        return;
    const QString character = node.text.mid(found - node.text.begin(), found->isHighSurrogate() ? 2 : 1);
    SourceRange range = document.rangeOf(node);
    if (const qsizetype at = range.text().indexOf(character); at >= 0)
        range = {range.file, range.begin + int(at), range.begin + int(at + character.size())};
    const QString code = QString::number(character.toUcs4().value(0), 16).toUpper().rightJustified(4, u'0');
    Diagnostic &diagnostic = context.reporter.portability(
        "non-ascii-text", range, Tr::tr("'%1' (U+%2) is not an ASCII character.").arg(character, code),
        Tr::tr("A Cloudify Manager allows only ASCII in keys and values; comments may hold anything."));
    if (const TextEdits edits = replaceWithTwins(node, range.file->text());
        !edits.isEmpty() && !twinsMayUnbalanceQuotes(node))
        diagnostic.fixes = {{Tr::tr("Replace with plain characters"), range.file, edits}};
}

/// `<your password>`, `{{ password }}` and the like.
bool isPlaceholder(const QString &text)
{
    return text.trimmed().isEmpty() || text.startsWith(u'<') || text.startsWith(u'$') || text.contains(u"{{")
           || text.count(text.front()) == text.size();
}

/// For a `default`, the name of what it is the default of.
QString subjectOf(const yaml::Node &key)
{
    const yaml::Node *holder = key.parent;
    if (key.text != u"default" || !holder->parent || !holder->parent->isMapping())
        return key.text;
    const auto &siblings = holder->parent->children;
    const auto position = std::ranges::lower_bound(siblings, holder->begin, {}, &yaml::Node::begin);
    return position == siblings.begin() ? key.text : (*(position - 1))->text;
}

class SecretLint
{
public:
    explicit SecretLint(Context &context) : m_context(context) {}

    void check(const yaml::Document &document, const yaml::Node &key, const yaml::Node &value)
    {
        if (!value.value.isString())
            return;
        const QString name = subjectOf(key);
        const bool isPrivateKey = value.text.contains(u"PRIVATE KEY-----");
        if (!isPrivateKey
            && (!isNamedLikePassword(name) || isPlaceholder(value.text) || namesSecret(name, value)))
            return;
        Diagnostic &warning = m_context.reporter.warning(
            "plain-text-secret", document.rangeOf(key), Tr::tr("'%1' is written in plain text.").arg(name),
            Tr::tr(
                "Anyone who can read the file can see the value. Keep it in a secret, and read it with get_secret."));
        warning.subject = unreadSecretName(name);
        offerEntry(m_context, warning, Tr::tr("Read it from the secret '%1'").arg(warning.subject),
                   document.rangeOf(key), {}, ValueMap{{"get_secret", warning.subject}});
    }

private:
    const ValueList &secretNames()
    {
        if (!m_secretNames)
            m_secretNames = findSecretNames(m_context.blueprint).written;
        return *m_secretNames;
    }

    bool namesSecret(const QString &key, const yaml::Node &value)
    {
        // The edge plugin's properties of this name take the name of a secret.
        if (key == u"secret_key" && std::ranges::any_of(m_context.blueprint.nodes, [&](const Node &node) {
                return node.range.contains(value.value.range())
                       && cloudifyName(node.type).contains(u".nativeedge.template.");
            }))
            return true;
        // `password: db` is a weak password even if a secret is called db, but `token_secret: db` is its
        // name.
        const bool mayRepeatName = key.endsWith(u"secret", Qt::CaseInsensitive);
        return std::ranges::any_of(secretNames(), [&](const Value &name) {
            return name.range() == value.value.range() || (mayRepeatName && name == value.value);
        });
    }

    /// One that the blueprint does not read yet, since that holds another value.
    QString unreadSecretName(QString stem)
    {
        static const QRegularExpression awkward("[^A-Za-z0-9_]");
        QString name = stem.replace(awkward, "_");
        for (int number = 2; secretNames().contains(name); ++number)
            name = stem + u'_' + QString::number(number);
        return name;
    }

    Context &m_context;
    std::optional<ValueList> m_secretNames;
};

/// Where no type says what was meant, only these are almost surely accidents.
void checkRetyping(Context &context, const yaml::Document &document, const yaml::Node &key,
                   const yaml::Node &value)
{
    if (key.value.isBool() && !key.text.contains(u'e', Qt::CaseInsensitive)) {
        offerQuotes(
            context.reporter.warning("retyped-scalar", document.rangeOf(key),
                                     Tr::tr("The key %1 is read as %2.").arg(key.text, describe(key.value))),
            document.rangeOf(key));
    }
    if (!value.value.isNumber() || value.value.toPythonString() == value.text)
        return;
    const QString name = subjectOf(key);
    const bool isVersion = name.contains(u"version") || name.contains(u"release");
    if (value.text.contains(u':') || (isVersion && !value.value.isInteger()))
        reportRetyped(context, name, value.value);
}

} // namespace

void lintText(Context &context)
{
    SecretLint secrets(context);
    QSet<const yaml::Document *> seen;
    for (const BlueprintFile &file : std::as_const(context.blueprint.files)) {
        if (file.builtIn || seen.contains(file.document.get()))
            continue;
        seen.insert(file.document.get());
        for (const yaml::Node &node : file.document->nodes()) {
            if (node.kind == yaml::Node::Kind::Scalar)
                checkAscii(context, *file.document, node);
            for (size_t i = 0; file.isOwn && node.isMapping() && i < node.children.size(); i += 2) {
                if (node.children[i + 1]->kind != yaml::Node::Kind::Scalar)
                    continue;
                secrets.check(*file.document, *node.children[i], *node.children[i + 1]);
                checkRetyping(context, *file.document, *node.children[i], *node.children[i + 1]);
            }
        }
    }
}

} // namespace cyano::dsl
