#include "core/blueprint/diff/difference.h"

#include "core/blueprint/diff/hidden_values.h"
#include "core/blueprint/diff/outline.h"
#include "core/blueprint/diff/respelled_nodes.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/functions.h"

namespace cyano::diff {

namespace {

ValueChange::Aspect aspectNamed(const QString &field)
{
    using enum ValueChange::Aspect;
    static const QHash<QString, ValueChange::Aspect> aspects = {{"type", Type},
                                                                {"container", Container},
                                                                {"instances", Count},
                                                                {"properties", Property},
                                                                {"operations", Operation},
                                                                {"source_operations", Operation},
                                                                {"target_operations", Operation}};
    return aspects.value(field, Other);
}

/// Whether a declaration, such as an input's, only spells its type in another dialect.
bool isRespelledType(const ValueChange &change)
{
    return (change.path.endsWith(u"type"_qs) || change.path.endsWith(u"item_type"_qs))
           && !QStringList{"default", "value", "properties"}.contains(change.path.first()) && change.before
           && change.after && change.before->isString() && change.after->isString()
           && dsl::cloudifyName(change.before->string()) == dsl::cloudifyName(change.after->string());
}

class Comparison
{
public:
    Comparison(const dsl::Blueprint &before, const dsl::Blueprint &after) : m_before(before), m_after(after)
    {
    }

    QList<ItemChange> items(ValueMap (*outlines)(const dsl::Blueprint &))
    {
        const ValueMap before = outlines(m_before);
        const ValueMap after = outlines(m_after);
        QList<ItemChange> changes;
        for (const Entry &item : after) {
            const Entry *old = before.find(item.name);
            ValueChanges found = old ? values(item.name, old->value, item.value) : ValueChanges();
            if (m_before.dialect != m_after.dialect)
                found.removeIf(isRespelledType);
            if (!old)
                changes.append({item.name, Kind::Added, {}, item.value.range()});
            else if (!found.isEmpty())
                changes.append({item.name, Kind::Changed, found, item.value.range()});
        }
        for (const Entry &item : before) {
            if (!after.contains(item.name))
                changes.append({item.name, Kind::Removed, {}, item.value.range()});
        }
        return changes;
    }

    OrderedMap<NodeChange> nodes()
    {
        const dsl::Node none;
        OrderedMap<NodeChange> changes;
        for (const dsl::Node &node : m_after.nodes) {
            const dsl::Node *old = m_before.nodes.find(node.name);
            std::optional<dsl::Node> respelled;
            if (old && m_before.dialect != m_after.dialect)
                old = &respelled.emplace(spelledLike(*old, node));
            if (old && isPlainlySame(*old, node))
                continue;
            NodeChange change{{node.name, old ? Kind::Changed : Kind::Added, {}, node.nameRange},
                              node.type,
                              relationships(old ? *old : none, node)};
            if (old)
                change.values = values({}, outlineOf(*old), outlineOf(node));
            if (!old || !change.values.isEmpty() || !change.relationships.isEmpty())
                changes.insert(change);
        }
        for (const dsl::Node &node : m_before.nodes) {
            if (!m_after.nodes.contains(node.name))
                changes.insert(
                    {{node.name, Kind::Removed, {}, node.nameRange}, node.type, relationships(node, none)});
        }
        return changes;
    }

private:
    QList<RelationshipChange> relationships(const dsl::Node &source, const dsl::Node &newSource)
    {
        QList<RelationshipChange> changes;
        for (const auto &[before, after] : pairRelationships(source, newSource)) {
            const dsl::Relationship &shown = after ? *after : *before;
            RelationshipChange change{
                {shown.target, after ? Kind::Added : Kind::Removed, {}, shown.definition.range()},
                shown.type,
                before ? before->key : dsl::RelationshipKey(),
                after ? after->key : dsl::RelationshipKey()};
            if (before && after) {
                change.kind = Kind::Changed;
                change.values = values({}, outlineOf(*before), outlineOf(*after));
            }
            if (change.kind != Kind::Changed || !change.values.isEmpty())
                changes.append(change);
        }
        return changes;
    }

    ValueChanges values(const QString &item, const Value &before, const Value &after)
    {
        ValueChanges changes;
        collect({}, &before, &after, after.range(), changes);
        if (changes.isEmpty())
            return changes;
        if (!m_hidden) {
            m_hidden = HiddenValues();
            m_hidden->learnFrom(m_before);
            m_hidden->learnFrom(m_after);
        }
        for (ValueChange &change : changes) {
            for (std::optional<Value> *side : {&change.before, &change.after}) {
                if (*side)
                    *side = m_hidden->shown(**side, QStringList(item) + change.path);
            }
        }
        return changes;
    }

    /// Goes down to the smallest values that differ. A function, or a list whose length changes, is one
    /// value.
    static void collect(const QStringList &path, const Value *before, const Value *after, SourceRange range,
                        ValueChanges &changes)
    {
        if (before && after && isSame(*before, *after))
            return;
        if (const SourceRange &own = (after ? after : before)->range(); own.isValid())
            range = own;
        const auto isPlainMap = [](const Value *value) {
            return value && value->isMap() && !dsl::asFunctionCall(*value);
        };
        if (isPlainMap(before) && isPlainMap(after)) {
            for (const Entry &entry : after->map()) {
                const Entry *old = before->map().find(entry.name);
                collect(path + QStringList(entry.name), old ? &old->value : nullptr, &entry.value, range,
                        changes);
            }
            for (const Entry &entry : before->map()) {
                if (!after->contains(entry.name))
                    collect(path + QStringList(entry.name), &entry.value, nullptr, range, changes);
            }
        } else if (before && after && before->isList() && after->isList()
                   && before->list().size() == after->list().size()) {
            for (qsizetype i = 0; i < after->list().size(); ++i)
                collect(path + QStringList(QString::number(i)), &before->list().at(i), &after->list().at(i),
                        range, changes);
        } else {
            const auto copy = [](const Value *value) { return value ? std::optional(*value) : std::nullopt; };
            changes.append({aspectNamed(path.value(0)), path, copy(before), copy(after), range});
        }
    }

    const dsl::Blueprint &m_before;
    const dsl::Blueprint &m_after;
    /// Made when the first value differs, since it reads every node.
    std::optional<HiddenValues> m_hidden;
};

} // namespace

bool Difference::isEmpty() const
{
    return nodes.isEmpty() && inputs.isEmpty() && outputs.isEmpty() && capabilities.isEmpty()
           && groups.isEmpty() && workflows.isEmpty() && plugins.isEmpty() && settings.isEmpty();
}

Difference compare(const dsl::Blueprint &before, const dsl::Blueprint &after)
{
    Comparison comparison(before, after);
    return {.nodes = comparison.nodes(),
            .inputs = comparison.items(inputsOf),
            .outputs = comparison.items(outputsOf),
            .capabilities = comparison.items(capabilitiesOf),
            .groups = comparison.items(groupsOf),
            .workflows = comparison.items(workflowsOf),
            .plugins = comparison.items(pluginsOf),
            .settings = comparison.items(settingsOf)};
}

QList<std::pair<const dsl::Relationship *, const dsl::Relationship *>>
pairRelationships(const dsl::Node &before, const dsl::Node &after)
{
    QList<std::pair<const dsl::Relationship *, const dsl::Relationship *>> pairs;
    for (const dsl::Relationship &relationship : after.relationships)
        pairs.append({nullptr, &relationship});
    QList<const dsl::Relationship *> unpaired;
    for (const dsl::Relationship &relationship : before.relationships)
        unpaired.append(&relationship);

    // Those that are unchanged pair first, so that an edit of one of several alike changes only that one.
    for (const bool mustBeSame : {true, false}) {
        for (auto &pair : pairs) {
            if (pair.first)
                continue;
            const auto found = std::ranges::find_if(unpaired, [&](const dsl::Relationship *old) {
                return old->target == pair.second->target && old->type == pair.second->type
                       && (!mustBeSame || isSame(outlineOf(*old), outlineOf(*pair.second)));
            });
            if (found != unpaired.end())
                pair.first = unpaired.takeAt(found - unpaired.begin());
        }
    }
    for (const dsl::Relationship *old : unpaired)
        pairs.append({old, nullptr});
    return pairs;
}

} // namespace cyano::diff
