#include "core/blueprint/yaml/path.h"

#include "core/base/json.h"

#include <algorithm>

namespace cyano::yaml {

const Node *resolved(const Node *node)
{
    return node && node->target ? node->target : node;
}

const Node *definitionOf(const Node &collection, const Value &step)
{
    if (const int index = childIndex(collection, step); index >= 0)
        return collection.children[index];
    if (!collection.isMapping() || !collection.value.contains(keyName(step)))
        return nullptr;
    // Of several `<<` the last wins, and within one the first.
    for (int i = int(collection.children.size()) - 2; i >= 0; i -= 2) {
        if (!collection.children[i]->isMergeKey())
            continue;
        const Node *merged = resolved(collection.children[i + 1]);
        for (const Node *source : merged->isSequence() ? merged->children : std::vector{merged}) {
            if (const Node *found = definitionOf(*resolved(source), step))
                return found;
        }
    }
    return nullptr;
}

QString pathToString(const Path &path)
{
    QString text;
    for (const Value &step : path) {
        if (step.isInteger())
            text += u'[' + keyName(step) + u']';
        else
            text += QLatin1StringView(text.isEmpty() ? "" : ".") + keyName(step);
    }
    return text;
}

QString keyName(const Value &key)
{
    return key.isString() || key.kind() == Value::Kind::Timestamp ? key.string()
                                                                  : QString::fromUtf8(toJson(key));
}

const Value *valueAt(const Value &root, const Path &path)
{
    const Value *value = &root;
    for (const Value &step : path) {
        if (const Entry *entry = value->map().find(keyName(step)))
            value = &entry->value;
        else if (const qint64 index = step.toInteger(-1); index >= 0 && index < value->list().size())
            value = &value->list().at(index);
        else
            return nullptr;
    }
    return value;
}

int childIndex(const Node &collection, const Value &step)
{
    const int count = int(collection.children.size());
    if (collection.isSequence()) {
        const qint64 index = step.toInteger(-1);
        return index >= 0 && index < count ? int(index) : -1;
    }
    const QString name = keyName(step);
    for (int i = count - 2; i >= 0; i -= 2) {
        const Node &key = *collection.children[i];
        if (!key.isMergeKey() && keyName(key.value) == name)
            return i + 1;
    }
    return -1;
}

const Node *writtenAt(const Document &document, const Path &path)
{
    const Node *node = document.root();
    for (const Value &step : path) {
        const int index = node ? childIndex(*node, step) : -1;
        node = index < 0 ? nullptr : node->children[index];
    }
    return node;
}

const Node *definitionAt(const Document &document, const Path &path)
{
    const Node *node = document.root();
    for (const Value &step : path)
        node = node ? definitionOf(*resolved(node), step) : nullptr;
    return node;
}

Path pathOf(const Node &node)
{
    Path path;
    for (const Node *child = &node; child->parent; child = child->parent) {
        const auto &siblings = child->parent->children;
        const auto first = std::ranges::lower_bound(siblings, child->begin, {}, &Node::begin);
        const qint64 index = std::find(first, siblings.end(), child) - siblings.begin();
        path.prepend(child->parent->isSequence() ? Value(index) : siblings[index - index % 2]->value);
    }
    return path;
}

Path definingPath(const Document &document, const Path &path)
{
    const Node *node = document.root();
    if (!node)
        return path;
    qsizetype depth = 0;
    for (; depth < path.size(); ++depth) {
        const Node *child = resolved(definitionOf(*node, path[depth]));
        if (!child)
            break;
        node = child;
    }
    const Path defining = pathOf(*node);
    // An anchor written directly under a `<<` has no path of its own.
    if (writtenAt(document, defining) != node)
        return path;
    return defining + path.mid(depth);
}

} // namespace cyano::yaml
