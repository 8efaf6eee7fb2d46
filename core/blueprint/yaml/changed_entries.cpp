#include "core/blueprint/yaml/changed_entries.h"

#include <algorithm>

namespace cyano::yaml {

namespace {

bool hasEntriesOnLines(const Node *node)
{
    return node && node->isMapping() && node->style == Node::Style::Block;
}

/// The index of the last key that starts before the offset, or else of the first.
size_t keyBefore(const Node &mapping, int offset)
{
    const auto after = std::ranges::lower_bound(mapping.children, offset, {}, &Node::begin);
    return after == mapping.children.begin() ? 0 : size_t(after - mapping.children.begin() - 1) / 2 * 2;
}

/// The start of the key's line, or -1 unless its mapping's indentation alone stands before it.
int startOfKeyLine(const SourceFile &file, const Node &key)
{
    const int indentation = file.positionAt(key.parent->contentBegin).column - 1;
    const QString wanted = u'\n' + QString(indentation, u' ');
    const bool startsLine = QStringView(file.text()).first(key.begin).endsWith(wanted);
    return startsLine && key.begin < key.end ? key.begin - indentation : -1;
}

} // namespace

std::optional<ChangedEntries> findChangedEntries(const Document &earlier, const QString &text)
{
    const QString &old = earlier.file()->text();
    const Node *root = earlier.root();
    if (!hasEntriesOnLines(root))
        return {};
    const int from = int(std::ranges::mismatch(old, text).in1 - old.begin());
    const int to = int(
        old.rend() - std::mismatch(old.rbegin(), old.rend() - from, text.rbegin(), text.rend() - from).first);

    const size_t sectionKey = keyBefore(*root, from);
    ChangedEntries changed{.section = root->children[sectionKey + 1],
                           .growth = int(text.size() - old.size())};
    if (!hasEntriesOnLines(changed.section))
        return {};
    const std::vector<const Node *> &entries = changed.section->children;
    changed.first = keyBefore(*changed.section, from);
    changed.begin = startOfKeyLine(*earlier.file(), *entries[changed.first]);
    if (changed.begin < 0 || entries[changed.first]->begin > from)
        return {};

    const auto endsBefore = [&](const Node &key) {
        changed.end = startOfKeyLine(*earlier.file(), key);
        return changed.end >= to && text[changed.end + changed.growth - 1] == u'\n';
    };
    for (changed.last = changed.first + 2; changed.last < entries.size(); changed.last += 2) {
        if (endsBefore(*entries[changed.last]))
            return changed;
    }
    if (sectionKey + 2 < root->children.size())
        return endsBefore(*root->children[sectionKey + 2]) ? std::optional(changed) : std::nullopt;
    changed.end = int(old.size());
    return changed;
}

} // namespace cyano::yaml
