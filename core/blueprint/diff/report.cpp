#include "core/blueprint/diff/report.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cyano::diff {

namespace {

constexpr qsizetype longestValueShown = 200;

struct Section
{
    const char *key;
    QString title;
    QList<const ItemChange *> items;
};

QList<Section> sectionsOf(const Difference &difference)
{
    const auto addresses = [](const auto &items) {
        QList<const ItemChange *> list;
        for (const ItemChange &item : items)
            list.append(&item);
        return list;
    };
    return {{"nodes", Tr::tr("Nodes"), addresses(difference.nodes)},
            {"inputs", Tr::tr("Inputs"), addresses(difference.inputs)},
            {"outputs", Tr::tr("Outputs"), addresses(difference.outputs)},
            {"capabilities", Tr::tr("Capabilities"), addresses(difference.capabilities)},
            {"groups", Tr::tr("Groups"), addresses(difference.groups)},
            {"workflows", Tr::tr("Workflows"), addresses(difference.workflows)},
            {"plugins", Tr::tr("Plugins"), addresses(difference.plugins)},
            {"settings", Tr::tr("Settings"), addresses(difference.settings)}};
}

/// Null for an item of another section.
const NodeChange *asNode(const Difference &difference, const ItemChange *item)
{
    const NodeChange *node = difference.nodes.find(item->name);
    return node == item ? node : nullptr;
}

const char *kindName(Kind kind)
{
    return kind == Kind::Added ? "added" : kind == Kind::Removed ? "removed" : "changed";
}

QString placeText(const SourceRange &range)
{
    if (!range.isValid())
        return {};
    return QFileInfo(range.path()).fileName() + u':' + QString::number(range.start().line);
}

/// One line of a report, before it is set as text or as Markdown.
struct Line
{
    int depth = 0;
    /// None for a value.
    std::optional<Kind> kind;
    QString text;
    SourceRange range;
};

QList<Line> linesOf(const Difference &difference, const Section &section)
{
    QList<Line> lines;
    const auto add = [&](int depth, const ItemChange &item, const QString &text) {
        lines.append({depth, item.kind, text, item.range});
        for (const ValueChange &change : item.values)
            lines.append({depth + 1, {}, describe(change), change.range});
    };
    for (const ItemChange *item : section.items) {
        const NodeChange *node = asNode(difference, item);
        add(0, *item, node ? QStringLiteral("%1 (%2)").arg(node->name, node->type) : item->name);
        for (const RelationshipChange &link : node ? node->relationships : QList<RelationshipChange>())
            add(1, link, QStringLiteral("%1 → %2").arg(link.type, link.name));
    }
    return lines;
}

/// A span of code, in which nothing that the text holds is markup.
QString asCode(QString text)
{
    static const QRegularExpression lineBreak(QStringLiteral("[\r\n]"));
    text.replace(lineBreak, QStringLiteral(" "));
    QString fence = QStringLiteral("`");
    while (text.contains(fence))
        fence += u'`';
    const QString space = fence.size() > 1 ? QStringLiteral(" ") : QString();
    return fence + space + text + space + fence;
}

ValueMap withPlace(ValueMap fields, const SourceRange &range)
{
    fields.insert({"file", range.isValid() ? Value(range.path()) : Value()});
    fields.insert({"line", range.isValid() ? Value(range.start().line) : Value()});
    return fields;
}

Value itemToValue(const ItemChange &item)
{
    ValueList values;
    for (const ValueChange &change : item.values)
        values.append(toValue(change));
    return withPlace({{"name", item.name}, {"action", kindName(item.kind)}, {"values", values}}, item.range);
}

Value nodeToValue(const NodeChange &node)
{
    ValueList relationships;
    for (const RelationshipChange &link : node.relationships)
        relationships.append(itemToValue(link).with("type", link.type));
    return itemToValue(node).with("type", node.type).with("relationships", relationships);
}

} // namespace

QString pathText(const ValueChange &change)
{
    static const QRegularExpression index(QStringLiteral(R"(\A\d+\z)"));
    static const QRegularExpression usualInterface(
        QStringLiteral(R"(\Acloudify\.interfaces\.(relationship_)?lifecycle\.)"));
    QStringList path = change.path;
    if (change.aspect == ValueChange::Aspect::Operation && path.size() > 1) {
        if (dsl::cloudifyName(path[1]).contains(usualInterface))
            path[1] = path[1].section(u'.', 3);
        if (path.first() == u"operations")
            path.removeFirst();
    }
    QString text;
    for (const QString &step : path) {
        if (step.contains(index))
            text += u'[' + step + u']';
        else
            text += text.isEmpty() ? step : QString(u'.' + step);
    }
    return text;
}

QString valueText(const std::optional<Value> &value)
{
    if (!value)
        return Tr::tr("(none)");
    const QString text = QString::fromUtf8(toJson(*value));
    return text.size() <= longestValueShown ? text : QString(text.left(longestValueShown) + u'…');
}

QString describe(const ValueChange &change)
{
    const QString values = QStringLiteral("%1 → %2").arg(valueText(change.before), valueText(change.after));
    return change.path.isEmpty() ? values : QStringLiteral("%1: %2").arg(pathText(change), values);
}

QString kindText(Kind kind)
{
    return kind == Kind::Added     ? Tr::tr("added")
           : kind == Kind::Removed ? Tr::tr("removed")
                                   : Tr::tr("changed");
}

Value toValue(const ValueChange &change)
{
    ValueMap fields{{"path", Value::fromStrings(change.path)}};
    if (change.before)
        fields.insert({"before", *change.before});
    if (change.after)
        fields.insert({"after", *change.after});
    return withPlace(fields, change.range);
}

QString toText(const Difference &difference)
{
    QStringList blocks;
    for (const Section &section : sectionsOf(difference)) {
        QString block = section.title;
        for (const Line &line : linesOf(difference, section)) {
            block += u'\n' + QString(2 + 4 * line.depth, u' ');
            if (line.kind)
                block += line.kind == Kind::Added ? u"+ " : line.kind == Kind::Removed ? u"- " : u"~ ";
            block += line.text;
            if (line.range.isValid())
                block += QStringLiteral("  (%1)").arg(placeText(line.range));
        }
        if (!section.items.isEmpty())
            blocks.append(block);
    }
    return blocks.isEmpty() ? Tr::tr("The two blueprints mean the same.") : blocks.join(u"\n\n");
}

QString toMarkdown(const Difference &difference)
{
    QStringList blocks;
    for (const Section &section : sectionsOf(difference)) {
        QString block = QStringLiteral("### %1\n").arg(section.title);
        for (const Line &line : linesOf(difference, section)) {
            block += u'\n' + QString(2 * qsizetype(line.depth), u' ') + "- ";
            if (line.kind)
                block += QStringLiteral("**%1** ").arg(kindText(*line.kind));
            block += asCode(line.text);
            if (line.range.isValid())
                block += QStringLiteral(" (%1)").arg(asCode(placeText(line.range)));
        }
        if (!section.items.isEmpty())
            blocks.append(block);
    }
    return blocks.isEmpty() ? toText(difference) : blocks.join(u"\n\n");
}

Value toValue(const Difference &difference)
{
    ValueMap report;
    for (const Section &section : sectionsOf(difference)) {
        QMap<Kind, ValueList> names;
        ValueList details;
        for (const ItemChange *item : section.items) {
            const NodeChange *node = asNode(difference, item);
            names[item->kind].append(item->name);
            details.append(node ? nodeToValue(*node) : itemToValue(*item));
        }
        report.insert({QString::fromLatin1(section.key), ValueMap{{"added", names.value(Kind::Added)},
                                                                  {"removed", names.value(Kind::Removed)},
                                                                  {"changed", names.value(Kind::Changed)},
                                                                  {"details", details}}});
    }
    return report;
}

} // namespace cyano::diff
