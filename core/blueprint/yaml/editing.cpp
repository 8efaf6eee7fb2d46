#include "core/blueprint/yaml/editing.h"

#include "core/base/tr.h"
#include "core/blueprint/yaml/draft.h"
#include "core/blueprint/yaml/emitter.h"
#include "core/blueprint/yaml/lines.h"
#include "core/blueprint/yaml/scalars.h"
#include "core/blueprint/yaml/splicing.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace cyano::yaml {

namespace {

Failure<QString> notYaml()
{
    return fail(Tr::tr("The file is not valid YAML. Correct that first."));
}

Failure<QString> nothingAt(const Path &path)
{
    return fail(Tr::tr("There is nothing at '%1'.").arg(pathToString(path)));
}

Fragment keyed(Fragment value, const Value &step)
{
    value.key = keyName(step);
    value.keyIsString = step.isString();
    return value;
}

Fragment holding(Fragment collection, Fragment member)
{
    collection.value = {};
    collection.children.push_back(std::move(member));
    return collection;
}

/// What to write in place of the value at the first `depth` steps, which is missing, null or written
/// elsewhere, so that the whole path leads to `leaf`.
Result<Fragment> overriding(const Document &document, const Path &path, qsizetype depth, const Fragment &leaf)
{
    if (depth == path.size())
        return leaf;
    const Result<Fragment> inner = overriding(document, path, depth + 1, leaf);
    if (!inner)
        return inner;
    const Node *definition = definitionAt(document, path.first(depth));
    const Value base = definition ? definition->value : Value();
    const Value &step = path[depth];

    if (base.isMap() || (base.isNull() && !step.isInteger())) {
        const QString anchor = !definition          ? QString()
                               : definition->target ? definition->text
                                                    : definition->anchor;
        if (base.isMap() && !anchor.isEmpty())
            return holding(Fragment::merging(anchor), keyed(*inner, step));
        Fragment mapping = holding(base.isMap() ? Fragment(base) : Fragment::map(), keyed(*inner, step));
        if (const qsizetype index = base.map().indexOf(keyName(step)); index >= 0) {
            mapping.children.back().keyIsString = mapping.children[index].keyIsString;
            std::swap(mapping.children[index], mapping.children.back());
            mapping.children.pop_back();
        }
        return mapping;
    }
    const qint64 index = step.toInteger(-1);
    if (!base.isList() && !base.isNull())
        return fail(Tr::tr("'%1' is neither a mapping nor a list.").arg(pathToString(path.first(depth))));
    if (index < 0 || index > base.list().size())
        return nothingAt(path.first(depth + 1));
    Fragment list = Value(base.list());
    list.value = {};
    list.children.resize(std::max(list.children.size(), size_t(index + 1)));
    list.children[index] = *inner;
    return list;
}

bool hasMerge(const Node &node)
{
    return node.isMapping() && std::ranges::any_of(node.children, &Node::isMergeKey);
}

/// Whether the new value is a variation of the old, which is then changed member by member.
bool resembles(const Node &node, const Value &value)
{
    if (node.isSequence() && !node.children.empty() && !value.list().isEmpty()) {
        const qsizetype common = std::min(node.value.list().size(), value.list().size());
        return node.value.list().size() == value.list().size()
               || node.value.list().first(common) == value.list().first(common);
    }
    return node.isMapping() && !hasMerge(node) && std::ranges::any_of(value.map(), [&](const Entry &entry) {
               return node.value.contains(entry.name);
           });
}

Result<TextEdits> setMembers(const Document &document, const Path &path, const Value &old, const Value &value)
{
    Draft draft(document);
    QList<Path> surplus;
    for (const Entry &entry : old.map()) {
        if (!value.contains(entry.name))
            surplus.append(path + Path{entry.name});
    }
    for (qsizetype i = value.list().size(); i < old.list().size(); ++i)
        surplus.append(path + Path{qint64(i)});
    draft.apply(removeValues(document, surplus));

    const auto set = [&](const Value &step, const Value &member) {
        draft.apply(setValue(draft.document(), path + Path{step}, member));
    };
    for (const Entry &entry : value.map())
        set(entry.keyIsString ? Value(entry.name) : resolvePlainScalar(entry.name), entry.value);
    for (qsizetype i = 0; i < value.list().size(); ++i)
        set(qint64(i), value.list().at(i));
    return draft.edits();
}

Result<TextEdits> replace(const Document &document, const Path &path, const Node &node, const Fragment &value)
{
    const bool isData =
        value.kind == Fragment::Kind::Scalar || (value.kind != Fragment::Kind::Text && !value.value.isNull());
    if (isData && value.anchor.isEmpty()) {
        if (value.value.kind() == node.value.kind() && value.value == node.value)
            return TextEdits();
        if (resembles(node, value.value))
            return setMembers(document, path, node.value, value.value);
    }
    TextEdits edits{replaceNode(document, node, value)};
    NodeList lost = anchorsIn(node);
    lost.removeIf([&](const Node *anchored) {
        const QRegularExpression definition("(^|[\\s\\[{,])&" + QRegularExpression::escape(anchored->anchor)
                                            + "(\\s|$)");
        return edits.first().replacement.contains(definition);
    });
    return edits + handOverAnchors(document, lost, {&node});
}

TextEdits fillEmptyFile(const Document &document, const Fragment &value)
{
    const Lines lines(document);
    const QString text = toYaml(value).replace(u'\n', lines.ending());
    return {{lines.size(), lines.size(), (lines.endsWithBreak() ? QString() : lines.ending()) + text}};
}

/// Removes something that is written elsewhere, by spelling out the rest of what holds it.
Result<TextEdits> removeBorrowed(const Document &document, const Path &path)
{
    const Path parentPath = path.first(path.size() - 1);
    const Value *holder = valueAt(document.value(), parentPath);
    if (!holder)
        return nothingAt(path);
    ValueMap entries = holder->map();
    entries.remove(keyName(path.last()));
    if (holder->isList()) {
        ValueList items = holder->list();
        items.removeAt(path.last().toInteger());
        return setValue(document, parentPath, items);
    }
    const Node *parent = writtenAt(document, parentPath);
    if (!parent || !parent->isMapping())
        return setValue(document, parentPath, entries);

    for (size_t i = 0; i < parent->children.size(); i += 2)
        entries.remove(keyName(parent->children[i]->value));
    Draft draft(document);
    draft.apply(appendAll(document, parentPath, entries));
    NodeList merges;
    const auto &children = writtenAt(draft.document(), parentPath)->children;
    for (size_t i = 0; i < children.size(); i += 2) {
        if (children[i]->isMergeKey())
            merges.append(children[i + 1]);
    }
    draft.apply(removeMembers(draft.document(), merges));
    return draft.edits();
}

bool comesLater(const Path &a, const Path &b)
{
    return std::ranges::lexicographical_compare(
        b, a, {}, [](const Value &step) { return step.toInteger(-1); },
        [](const Value &step) { return step.toInteger(-1); });
}

} // namespace

Result<TextEdits> setValue(const Document &document, const Path &path, const Fragment &value)
{
    return setValueBefore(document, path, value, {});
}

Result<TextEdits> setValueBefore(const Document &document, const Path &path, const Fragment &value,
                                 const QStringList &laterKeys)
{
    if (!document.isValid())
        return notYaml();
    const Node *node = document.root();
    qsizetype depth = 0;
    for (; node && depth < path.size(); ++depth) {
        const int index = childIndex(*node, path[depth]);
        if (index < 0)
            break;
        node = node->children[index];
    }
    const bool isEmptyFile = !node || (!node->parent && node->begin == node->end);
    if (depth == path.size() && !isEmptyFile)
        return replace(document, path, *node, value);

    const bool takesMember =
        node
        && (node->isMapping() || (node->isSequence() && path[depth] == Value(qint64(node->children.size()))));
    const Result<Fragment> written = overriding(document, path, takesMember ? depth + 1 : depth, value);
    if (!written)
        return written.failure();
    if (isEmptyFile)
        return fillEmptyFile(document, *written);
    if (!takesMember)
        return TextEdits{replaceNode(document, *node, *written)};
    if (node->isSequence())
        return insertMembers(document, *node, Lines::memberCount(*node), holding(Fragment::list(), *written));

    int index = 0;
    while (index < Lines::memberCount(*node) && !laterKeys.contains(node->children[2 * index]->text))
        ++index;
    return insertMembers(document, *node, index, holding(Fragment::map(), keyed(*written, path[depth])));
}

Result<TextEdits> appendItem(const Document &document, const Path &path, const Fragment &item)
{
    return appendAll(document, path, holding(Fragment::list(), item));
}

Result<TextEdits> appendAll(const Document &document, const Path &path, const Fragment &collection)
{
    const Node *definition = definitionAt(document, path);
    if (!definition || definition->value.isNull())
        return setValue(document, path, collection);
    const bool isMap = collection.kind == Fragment::Kind::Map;
    if (isMap ? !definition->value.isMap() : !definition->value.isList()) {
        return fail((isMap ? Tr::tr("'%1' is not a mapping.") : Tr::tr("'%1' is not a list."))
                        .arg(pathToString(path)));
    }
    if (const Node *node = writtenAt(document, path); node && !node->target)
        return insertMembers(document, *node, Lines::memberCount(*node), collection);
    Fragment whole =
        isMap && definition->target ? Fragment::merging(definition->text) : Fragment(definition->value);
    for (const Fragment &member : collection.children)
        whole = holding(std::move(whole), member);
    return setValue(document, path, whole);
}

Result<TextEdits> removeValue(const Document &document, const Path &path)
{
    return removeValues(document, {path});
}

Result<TextEdits> removeValues(const Document &document, const QList<Path> &paths)
{
    if (!document.isValid())
        return notYaml();
    QSet<QString> names;
    for (const Path &path : paths) {
        if (path.isEmpty() || !valueAt(document.value(), path))
            return path.isEmpty() ? fail(Tr::tr("The whole document cannot be removed.")) : nothingAt(path);
        names.insert(toFlowYaml(path));
    }
    QList<Path> written;
    QList<Path> borrowed;
    for (const Path &path : paths) {
        bool goesAnyway = borrowed.contains(path);
        for (qsizetype depth = 1; depth < path.size() && paths.size() > 1; ++depth)
            goesAnyway = goesAnyway || names.contains(toFlowYaml(path.first(depth)));
        if (!goesAnyway)
            (writtenAt(document, path) ? written : borrowed).append(path);
    }

    // Later items first, so that the indices of the others hold.
    std::ranges::stable_sort(borrowed, comesLater);
    Draft draft(document);
    for (const Path &path : std::as_const(borrowed)) {
        const Document &now = draft.document();
        draft.apply(writtenAt(now, path) ? removeValue(now, path) : removeBorrowed(now, path));
    }
    NodeList values;
    for (const Path &path : std::as_const(written)) {
        const Node *value = writtenAt(draft.document(), path);
        if (!value)
            return nothingAt(path);
        values.append(value);
        // An earlier entry with the same key would otherwise take over.
        const auto &siblings = value->parent->children;
        for (size_t i = 0; value->parent->isMapping() && siblings[i + 1] != value; i += 2) {
            if (!siblings[i]->isMergeKey() && keyName(siblings[i]->value) == keyName(path.last()))
                values.append(siblings[i + 1]);
        }
    }
    if (borrowed.isEmpty())
        return removeMembers(document, values);
    draft.apply(removeMembers(draft.document(), values));
    return draft.edits();
}

Result<TextEdits> moveItem(const Document &document, const Path &list, int from, int to)
{
    const Node *definition = definitionAt(document, list);
    ValueList items = definition ? definition->value.list() : ValueList();
    if (std::min(from, to) < 0 || std::max(from, to) >= items.size())
        return nothingAt(list + Path{std::max(from, to)});
    items.move(from, to);
    const Node *node = writtenAt(document, list);
    if (!node || node->target)
        return setValue(document, list, items);

    // Items change places, and what lies between them stays.
    const Lines lines(document);
    QList<TextEdit> places;
    QStringList texts;
    for (int i = std::min(from, to); i <= std::max(from, to); ++i) {
        const Member item = lines.member(*node, i);
        places.append(
            isBlockCollection(*node)
                ? TextEdit{lines.withLeadingComments(item.begin), lines.lastLineEnd(*item.value), {}}
                : TextEdit{item.begin, item.value->end, {}});
        texts.append(lines.slice(places.last().begin, places.last().end));
    }
    texts.move(from - std::min(from, to), to - std::min(from, to));
    for (qsizetype i = 0; i < places.size(); ++i)
        places[i].replacement = texts[i];

    Draft draft(document);
    draft.apply(places);
    if (const Value *moved = valueAt(draft.document().value(), list); !moved || moved->list() != items)
        draft.refuse(
            Tr::tr("Moving it would change a text of several lines. Move it in the source instead."));
    return draft.edits();
}

Result<TextEdits> renameKey(const Document &document, const Path &path, const QString &name)
{
    const Node *value = path.isEmpty() ? nullptr : definitionAt(document, path);
    if (!value || !value->parent->isMapping())
        return nothingAt(path);
    if (keyName(path.last()) == name)
        return TextEdits();
    const Path renamed = path.first(path.size() - 1) << name;
    if (valueAt(document.value(), renamed))
        return fail(Tr::tr("'%1' is already there.").arg(name));
    if (!writtenAt(document, path)) {
        Draft draft(document);
        draft.apply(removeValue(document, path));
        draft.apply(setValue(draft.document(), renamed, value->value));
        return draft.edits();
    }
    TextEdits edits;
    const auto &siblings = value->parent->children;
    for (size_t i = 0; i < siblings.size(); i += 2) {
        if (keyName(siblings[i]->value) == keyName(path.last()))
            edits.append(respell(document, *siblings[i], name));
    }
    return edits;
}

TextEdit respell(const Document &document, const Node &node, const QString &text)
{
    // A tag said how to read the old text, and could misread the new.
    const bool isTagged =
        QStringView(document.file()->text()).first(node.contentBegin).sliced(node.begin).contains(u'!');
    if (isTagged || isBlockScalar(node) || node.contentBegin >= node.end)
        return replaceNode(document, node, text);
    return {node.contentBegin, node.end, scalarToYaml(text, node.style, isInFlow(node))};
}

Result<TextEdits> unshare(const Document &document, const Path &path)
{
    if (!document.isValid())
        return notYaml();
    const Lines lines(document);
    NodeList anchors;
    TextEdits edits;
    for (qsizetype depth = 1; depth <= path.size(); ++depth) {
        const Node *node = writtenAt(document, path.first(depth));
        if (!node || node->anchor.isEmpty()
            || std::ranges::find(document.nodes(), node, &Node::target) == document.nodes().end())
            continue;
        anchors.append(node);
        int begin = int(lines.text().indexOf(u'&', node->begin));
        int end = begin + 1 + int(node->anchor.size());
        if (node->contentBegin < node->end && lines.onOneLine(end, node->contentBegin))
            end = lines.skipGap(end);
        else if (lines.text()[begin - 1] == u' ')
            --begin;
        edits.append({begin, end, {}});
    }
    return edits + handOverAnchors(document, anchors, {});
}

} // namespace cyano::yaml
