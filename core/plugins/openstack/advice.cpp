#include "core/plugins/openstack/advice.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/functions.h"
#include "core/deployment/workflow/graph_builder.h"
#include "core/plugins/openstack/dispatch.h"
#include "core/plugins/openstack/settings.h"
#include "core/plugins/openstack/wishes.h"

namespace cyano::openstack {

using namespace cloud;
using workflow::InstanceUpdate;
using workflow::TargetChange;
using workflow::UpdateAdvice;
using Way = UpdateAdvice::Way;

namespace {

bool isMapped(const dsl::Node &node, const char *name)
{
    const dsl::Operation *operation = node.operations.find(workflow::standardOperation(name));
    return operation && operation->isImplemented();
}

Settings writtenSettings(const Kind &kind, const dsl::Node &node)
{
    const dsl::Operation *create = node.operations.find(workflow::standardOperation("lifecycle.create"));
    return Settings::of(kind, "create", node, node.properties, Value(), create ? create->inputs : Value());
}

/// Whether a resource is made with the target's id, and cannot be given another.
bool isBuiltOn(const Kind &kind, const TargetChange &target)
{
    const Kind *other = kindMadeBy(*target.node);
    if (!other)
        return false;
    const bool isReplaced = target.kind == TargetChange::Kind::Replaced;
    const QString pair = kind.type + u' ' + other->type;
    if (pair == u"server port")
        return target.kind != TargetChange::Kind::Linked || !target.isMadeByLink();
    if (pair == u"server volume") {
        const Value sources = only(writtenSettings(*other, *target.node).resource, {"imageRef"});
        return Value(target.instance->runtimeProperties)["bootable"].isTruthy()
               || !isBlank(withoutBlanks(sources));
    }
    // A volume keeps its copy of an image.
    if (pair == u"volume image")
        return !isReplaced;
    // Such a relationship may be there only for the order.
    if (pair == u"server subnet" || pair == u"port subnet")
        return isReplaced || target.relationship->type.endsWith(u"port_connected_to_subnet");
    static const QStringList pairs = {"subnet network",      "port network",
                                      "floatingip network",  "server network",
                                      "server key_pair",     "server server_group",
                                      "recordset zone",      "security_group_rule security_group",
                                      "share network_share", "network_share network",
                                      "network_share subnet"};
    return pairs.contains(pair) || kind.type == u"rbac_policy";
}

/// Whether an install would run something else than before, besides the plugin's own inputs.
bool changesOtherOperations(const InstanceUpdate &update)
{
    return std::ranges::any_of(update.values, [&](const diff::ValueChange &value) {
        if (value.aspect != diff::ValueChange::Aspect::Operation)
            return false;
        const dsl::Operation *before = update.before.operations.find(value.path.value(1));
        const dsl::Operation *after = update.after.operations.find(value.path.value(1));
        // A link is made again when its operations change.
        if (!before && !after)
            return false;
        return !before || !after || before->implementation != after->implementation
               || !after->implementation.startsWith(modulePrefix);
    });
}

class Adviser
{
public:
    Adviser(const InstanceUpdate &update, const Kind &kind)
        : m_update(update),
          m_kind(kind),
          m_before(wishesOf(kind, update.before)),
          m_after(wishesOf(kind, update.after)),
          m_changed(differingWishes(m_before, m_after)),
          m_was(writtenSettings(kind, update.before)),
          m_is(writtenSettings(kind, update.after)),
          m_runtime(update.instance.runtimeProperties)
    {
        for (const Entry &wish : m_after.map()) {
            if (const TargetChange *target = update.renewedTargetIn(wish.value)) {
                m_changed.append(wish.name);
                m_cause = target->describe();
            }
        }
        for (const TargetChange &target : update.targets) {
            const Kind *other = kindMadeBy(*target.node);
            if (other && changeableWishes(kind).contains("related." + other->type)) {
                m_changed.append("related." + other->type);
                m_cause = target.describe();
            }
        }
        m_changed.removeDuplicates();
    }

    UpdateAdvice advice() const { return m_runtime.contains("external_resource") ? onBorrowed() : onOwn(); }

private:
    UpdateAdvice replacement(const QString &reason) const
    {
        const bool losesKey = m_kind.type == u"key_pair" && m_runtime.contains("private_key");
        return {.way = Way::Replace,
                .reason = reason,
                .warning = losesKey
                               ? Tr::tr("Its private key is deleted, and what trusts only that key can no "
                                        "longer be logged in to.")
                           : m_kind.type == u"floatingip" && !m_runtime.contains("external_resource")
                               ? Tr::tr("Its address is given up, and the new one may differ.")
                               : QString()};
    }

    /// With no `check_drift`, only an operation can tell that a new login leads to the same place.
    UpdateAdvice onLoginAlone() const
    {
        if (m_update.drift || m_was.client == m_is.client)
            return {Way::Nothing};
        return {Way::InPlace, Tr::tr("Its login changes, and is checked. The resource stays as it is.")};
    }

    bool namesItsResource() const
    {
        const QStringList keys = {"id", "name", "floating_ip_address"};
        const Value sought = withoutBlanks(only(m_is.resource, keys));
        if (sought == withoutBlanks(only(m_was.resource, keys)))
            return !m_update.renewedTargetIn(sought);
        const auto key =
            std::ranges::find_if(keys, [&](const QString &name) { return sought.contains(name); });
        return key != keys.end() && std::ranges::any_of(keys, [&](const QString &name) {
                   return m_runtime[name] == sought[*key];
               });
    }

    UpdateAdvice onBorrowed() const
    {
        if (!m_is.asksToBorrow() || !namesItsResource()) {
            return replacement(Tr::tr(
                "The node now refers to another resource. The external resource that it used before is not deleted."));
        }
        static const QStringList additions = {"start.routes",      "properties.routes",
                                              "properties.users",  "allowed_address_pairs",
                                              "properties.groups", "properties.agent_config"};
        const bool joinsOthers = std::ranges::any_of(m_update.targets, [&](const TargetChange &target) {
            const Kind *other = kindMadeBy(*target.node);
            static const QStringList joined = {"server port", "server network", "floatingip port"};
            return other && joined.contains(m_kind.type + u' ' + other->type);
        });
        if (joinsOthers || changesOtherOperations(m_update)
            || std::ranges::any_of(m_changed, [](const QString &name) { return additions.contains(name); })) {
            return replacement(Tr::tr(
                "What the blueprint adds to the external resource is removed and added again. The resource itself is not deleted."));
        }
        return onLoginAlone();
    }

    /// Whether the API can take this wish from what it was to what it is.
    bool canChange(const QString &name) const
    {
        if (name == u"size" && !dsl::containsFunction(m_after[name]) && m_after.contains(name)) {
            const Value present = Value(m_update.instance.notes)["openstack.expected"][name];
            return text(m_after[name]).toLongLong()
                   >= text(present.isNull() ? m_before[name] : present).toLongLong();
        }
        if (name == u"properties.users" || name == u"properties.groups") {
            return std::ranges::all_of(m_before[name].list(), [&](const Value &member) {
                return m_after[name].list().contains(member);
            });
        }
        return changeableWishes(m_kind).contains(name);
    }

    /// A property that a derived type adds means something only to the blueprint's own operations.
    bool isOwnProperty(const QString &name) const
    {
        static const QStringList plugins =
            QString(
                "fixed_ip image encode_user_data management_network_name agent_config cloudify_agent "
                "install_agent os_family hosts metadata image_url extra_specs tenants policy boot users groups "
                "use_compact_node")
                .split(u' ');
        return name.startsWith(u"properties.") && !plugins.contains(name.section(u'.', 1));
    }

    UpdateAdvice onOwn() const
    {
        if (m_is.asksToBorrow() && !m_was.asksToBorrow() && !m_is.properties["create_if_missing"].isTruthy())
            return replacement(Tr::tr(
                "The node will now use an external resource, so the resource that it made is deleted."));
        for (const TargetChange &target : m_update.targets) {
            if (isBuiltOn(m_kind, target))
                return replacement(target.describe());
        }
        const bool hasUpdate = isMapped(m_update.after, "lifecycle.update");
        const bool isOverridden = isMapped(m_update.after, inPlaceOperation);
        QStringList fixed = m_changed;
        fixed.removeIf([&](const QString &name) {
            return (canChange(name) && !isOverridden) || (hasUpdate && isOwnProperty(name));
        });
        if (fixed == QStringList("size") && !isOverridden)
            return replacement(Tr::tr("Its size can only grow in place."));
        if (!fixed.isEmpty()) {
            const QString sentence = Tr::tr("These cannot be changed in place: %1.").arg(fixed.join(u", "));
            return replacement(QString(m_cause + u' ' + sentence).trimmed());
        }
        if (changesOtherOperations(m_update))
            return {hasUpdate ? Way::InPlace : Way::Replace};
        if (m_changed.isEmpty() && m_update.drift && m_update.drift->contains("relationships"))
            return {Way::InPlace, Tr::tr("The resources that it is related to have changed.")};
        if (m_changed.isEmpty())
            return onLoginAlone();
        const bool resizes = std::ranges::any_of(
            m_changed, [](const QString &name) { return name.contains(u"flavor", Qt::CaseInsensitive); });
        return {.way = Way::InPlace,
                .reason = m_update.values.isEmpty() ? m_cause : QString(),
                .warning = resizes ? Tr::tr("The server restarts to take its new flavor.") : QString()};
    }

    const InstanceUpdate &m_update;
    const Kind &m_kind;
    const Value m_before;
    const Value m_after;
    QStringList m_changed;
    const Settings m_was;
    const Settings m_is;
    const Value m_runtime;
    /// What happens to a target, if that changes a wish.
    QString m_cause;
};

} // namespace

UpdateAdvice adviseUpdate(const InstanceUpdate &update)
{
    const Kind *kind = kindMadeBy(update.after);
    if (kind && kind == kindMadeBy(update.before))
        return Adviser(update, *kind).advice();
    if (update.values.isEmpty())
        return {Way::Nothing};
    return {isMapped(update.after, "lifecycle.update") ? Way::InPlace : Way::Replace};
}

bool holdsData(const dsl::Node &node)
{
    static const QStringList types = {"volume", "share", "image", "zone", "key_pair"};
    const Kind *kind = kindMadeBy(node);
    return kind && types.contains(kind->type);
}

} // namespace cyano::openstack
