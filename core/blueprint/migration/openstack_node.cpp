#include "core/blueprint/migration/openstack_node.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/migration/openstack_names.h"
#include "core/blueprint/yaml/editing.h"

namespace cyano::migration {

namespace {

using edit::Reach;

const QString newNodePrefix = QStringLiteral("cloudify.nodes.openstack.");
const QString resourceConfig = QStringLiteral("resource_config");

/// By the last part of a version 2 type's name. Routes has no counterpart in version 3.
const QHash<QString, QString> &mapsByKind()
{
    static const QHash<QString, QString> maps{{"Network", "network"}, {"Subnet", "subnet"},
                                              {"Port", "port"},       {"FloatingIP", "floatingip"},
                                              {"Router", "router"},   {"SecurityGroup", "security_group"},
                                              {"Server", "server"},   {"WindowsServer", "server"},
                                              {"KeyPair", "keypair"}, {"ServerGroup", "server_group"},
                                              {"Image", "image"},     {"HostAggregate", "aggregate"},
                                              {"Flavor", "flavor"},   {"RBACPolicy", "rbac_policy"},
                                              {"User", "user"},       {"Project", "project"},
                                              {"Volume", "volume"},   {"Routes", ""}};
    return maps;
}

/// Version 2 takes a field and a relationship together, where version 3 refuses to choose.
struct Rivalry
{
    const char *map;
    const char *field;
    const char *relatedKind;
};

constexpr Rivalry rivalries[] = {
    {"floatingip", "floating_network_name", "Network"},
    {"floatingip", "floating_network_id", "Network"},
    {"floatingip", "port_id", "Port"},
    {"floatingip", "subnet_id", "Subnet"},
    {"port", "network_id", "Network"},
    {"port", "security_groups", "SecurityGroup"},
    {"rbac_policy", "object_id", "Network"},
    {"router", "external_gateway_info", "Network"},
    {"server", "nics", "Network"},
    {"server", "nics", "Port"},
    {"server", "networks", "Network"},
    {"server", "networks", "Port"},
    {"server", "security_groups", "SecurityGroup"},
    {"server", "key_name", "KeyPair"},
    {"server", "block_device_mapping_v2", "Volume"},
    {"server", "scheduler_hints", "ServerGroup"},
    {"subnet", "network_id", "Network"},
    {"volume", "imageRef", "Image"},
};

bool isUnset(const Value &value)
{
    return !value.isTruthy() && !value.isBool() && !value.isNumber();
}

bool isCall(const Value &value)
{
    return dsl::asFunctionCall(value).has_value();
}

yaml::Path below(yaml::Path path, const Value &step)
{
    return path << step;
}

Value draftValue(const yaml::Draft &draft, const yaml::Path &path)
{
    const Value root = draft.document().value();
    const Value *value = yaml::valueAt(root, path);
    return value ? *value : Value();
}

/// Whether a node or a type has a login here, as a property or an operation's input, or as its default.
bool isLoginPath(yaml::Path path)
{
    if (path.size() > 4 && path.first() != "node_templates" && path.last() == "default")
        path.removeLast();
    return path.size() >= 4
           && (path[0] == "node_templates" || path[0] == "node_types" || path[0] == "relationships")
           && ((path.size() == 4 && path[2] == "properties") || path[path.size() - 2] == "inputs")
           && (path.last() == "openstack_config" || path.last() == "client_config");
}

/// What is used only as a login is changed once for all, since version 2 takes the new names too.
Reach reachOf(const yaml::Draft &draft, const yaml::Path &field)
{
    const yaml::Path map = field.first(field.size() - 1);
    return isLoginPath(map) && std::ranges::all_of(edit::sharingOf(draft.document(), map).users, isLoginPath)
               ? Reach::AllUsers
               : Reach::OnlyHere;
}

/// As when version 2 runs, a blank value is dropped, and another replaces what has the new name.
void renameField(yaml::Draft &draft, const yaml::Path &map, const QString &from, const QString &to)
{
    const Value fields = draftValue(draft, map);
    const yaml::Path path = below(map, from);
    if (!fields.contains(from))
        return;
    const Reach reach = reachOf(draft, path);
    if (isUnset(fields[from]))
        return removeKeepingComments(draft, path, reach);
    removeKeepingComments(draft, below(map, to), reach);
    editKey(draft, path, reach,
            [&](const yaml::Document &now, const yaml::Path &at) { return yaml::renameKey(now, at, to); });
}

void renameFields(yaml::Draft &draft, const yaml::Path &map, const Renamings &renamings)
{
    for (const auto &[from, to] : renamings)
        renameField(draft, map, from, to);
}

void setField(yaml::Draft &draft, const yaml::Path &path, const yaml::Fragment &value,
              Reach reach = Reach::OnlyHere)
{
    draft.apply(edit::assignValue(draft.document(), path, value, reach));
}

yaml::Fragment fragmentAt(const yaml::Draft &draft, const yaml::Path &path)
{
    return yaml::Fragment::copyOf(draft.document(), *yaml::definitionAt(draft.document(), path));
}

/// A key that comes through a `<<` is renamed in a copy, whose value can still be an alias.
void renameLogin(yaml::Draft &draft, const yaml::Path &map)
{
    const yaml::Path from = below(map, "openstack_config");
    const yaml::Path to = below(map, "client_config");
    const yaml::Node *shared = yaml::resolved(yaml::definitionAt(draft.document(), from));
    const QString anchor = shared && !yaml::writtenAt(draft.document(), from) ? shared->anchor : QString();
    renameField(draft, map, "openstack_config", "client_config");
    const yaml::Document &document = draft.document();
    const yaml::Node *copy = yaml::writtenAt(document, to);
    if (anchor.isEmpty() || !copy || copy->target
        || std::ranges::count(document.nodes(), anchor, &yaml::Node::anchor) != 1)
        return;
    if (std::ranges::find(document.nodes(), anchor, &yaml::Node::anchor)->end <= copy->begin)
        draft.apply(yaml::setValue(document, to, yaml::Fragment::alias(anchor)));
}

/// It does not replace a value that is there.
void moveField(yaml::Draft &draft, const yaml::Path &from, const yaml::Path &to,
               Reach reach = Reach::OnlyHere)
{
    if (!isUnset(draftValue(draft, from)) && isUnset(draftValue(draft, to)))
        setField(draft, to, fragmentAt(draft, from), reach);
    removeKeepingComments(draft, from, reach);
}

/// Version 3 declares a few fields, and takes the others under `kwargs`.
void gatherKwargs(yaml::Draft &draft, const yaml::Path &map, const dsl::Schema &declared)
{
    const Value fields = draftValue(draft, map);
    if (isCall(fields) || !declared.contains("kwargs"))
        return;
    for (const Entry &field : fields.map()) {
        const yaml::Path path = below(map, field.name);
        if (!declared.contains(field.name))
            moveField(draft, path, below(map, "kwargs") << field.name, reachOf(draft, path));
    }
}

void rewriteRules(yaml::Draft &draft, const yaml::Path &properties)
{
    renameField(draft, properties, "rules", "security_group_rules");
    const yaml::Path rules = below(properties, "security_group_rules");
    const Value written = draftValue(draft, rules);
    for (int i = 0; i < written.list().size(); ++i) {
        const yaml::Path rule = below(rules, i);
        renameFields(draft, rule, v2RuleRenamings());
        if (!isUnset(draftValue(draft, rule)["port"]))
            setField(draft, below(rule, "port_range_max"), fragmentAt(draft, below(rule, "port")));
        renameField(draft, rule, "port", "port_range_min");
        const Value given = draftValue(draft, rule);
        const Value defaults = v2RuleDefaults(given);
        for (const Entry &usual : defaults.map()) {
            if (!given.contains(usual.name))
                setField(draft, below(rule, usual.name), usual.value);
        }
    }
}

void rewriteMap(yaml::Draft &draft, const yaml::Path &path, const QString &map)
{
    const Value fields = draftValue(draft, path);
    for (const Entry &field : fields.map()) {
        // Version 2 passes over a blank field, and version 3 would send it.
        if (isUnset(field.value) || (field.name == u"flavorid" && field.value == "auto"))
            removeKeepingComments(draft, below(path, field.name), Reach::OnlyHere);
    }
    renameFields(draft, path, v2FieldRenamings(map));
    if (map == u"router")
        renameField(draft, below(path, "external_gateway_info"), "network_name", "network_id");
    const Value cards = map == u"server" ? draftValue(draft, below(path, "networks")) : Value();
    for (int i = 0; i < cards.list().size(); ++i)
        renameFields(draft, below(path, "networks") << i, v2CardRenamings());
}

QString computedObstacle(const QString &name)
{
    return Tr::tr("A function gives its '%1', which version 3 reads differently.").arg(name);
}

QString noCounterpart(const QString &name)
{
    return Tr::tr("Version 3 has nothing that does what its '%1' does.").arg(name);
}

QString obstacleInMap(const Value &fields, const QString &map, const QString &name)
{
    if (isCall(fields))
        return computedObstacle(name);
    QHash<QString, QString> renamed;
    for (const auto &[from, to] : v2FieldRenamings(map))
        renamed.insert(from, to);
    const QStringList kept = v2KeptFields(map);
    for (const Entry &field : fields.map()) {
        const QString now = renamed.value(field.name, field.name);
        if (!kept.isEmpty() && !kept.contains(now) && !isUnset(field.value))
            return Tr::tr("Version 2 ignores its field '%1', and version 3 would not.").arg(field.name);
        const bool hasParts = now == u"networks" || now == u"external_gateway_info";
        if (hasParts && (isCall(field.value) || std::ranges::any_of(field.value.list(), isCall)))
            return computedObstacle(field.name);
    }
    return {};
}

} // namespace

std::optional<OldOpenStackNode> OldOpenStackNode::of(const dsl::Blueprint &blueprint, const dsl::Node &node)
{
    OldOpenStackNode old;
    old.m_blueprint = &blueprint;
    old.m_node = &node;
    old.m_typeRange = node.definition["type"].range();
    for (auto name = node.typeHierarchy.crbegin(); name != node.typeHierarchy.crend(); ++name) {
        old.m_kind = name->section(u'.', -1);
        if (dsl::cloudifyName(*name) == "cloudify.openstack.nodes." + old.m_kind
            && mapsByKind().contains(old.m_kind)) {
            old.m_map = mapsByKind().value(old.m_kind);
            old.m_newType = blueprint.spelled(newNodePrefix + old.m_kind);
            return old;
        }
        old.m_ownTypes.append(*name);
        const edit::Home home = edit::homeOf(blueprint, {"node_types", *name, "derived_from"});
        old.m_typeRange = home.value() ? home.value()->range() : SourceRange();
    }
    return {};
}

QString OldOpenStackNode::obstacle() const
{
    if (!m_blueprint->nodeTypes.contains(m_newType))
        return Tr::tr("Version 3 has no such type.");
    for (const auto find : {&OldOpenStackNode::obstacleInTypes, &OldOpenStackNode::obstacleInProperties,
                            &OldOpenStackNode::obstacleInFields, &OldOpenStackNode::obstacleInRelationships,
                            &OldOpenStackNode::obstacleInOperations}) {
        if (QString found = (this->*find)(); !found.isEmpty())
            return found;
    }
    return {};
}

bool OldOpenStackNode::moves(const QString &property) const
{
    const dsl::NodeType *old = m_blueprint->nodeTypes.find(
        m_node->typeHierarchy.at(m_node->typeHierarchy.size() - 1 - m_ownTypes.size()));
    return property == u"resource_id"
           || (old->properties.contains(property)
               && !m_blueprint->nodeTypes.find(m_newType)->properties.contains(property));
}

QString OldOpenStackNode::fieldForResourceId() const
{
    return m_node->properties["use_external_resource"].isTruthy() ? QString("id") : QString("name");
}

QString OldOpenStackNode::obstacleInTypes() const
{
    const auto isEditable = [this](const SourceRange &range) {
        const dsl::BlueprintFile *file = m_blueprint->fileOf(range);
        return file && edit::checkFileEditable(*file);
    };
    if (!isEditable(m_typeRange) || !isEditable(m_node->nameRange))
        return Tr::tr("It or its type is in a file that is not the blueprint's own.");
    for (const dsl::PropertyDefinition &property : m_blueprint->nodeTypes.find(m_node->type)->properties) {
        if (m_ownTypes.contains(property.origin.type) && moves(property.name))
            return Tr::tr("Its type %1 declares '%2'.").arg(property.origin.type, property.name);
    }
    return {};
}

QString OldOpenStackNode::obstacleInProperties() const
{
    const Value &given = written();
    const QStringList carried{
        "openstack_config", m_map,   "resource_id",      "description",
        "policy",           "rules", "private_key_path", "default_to_managers_external_network"};
    for (const Entry &property : given.map()) {
        if (moves(property.name) && !carried.contains(property.name) && property.value.isTruthy())
            return noCounterpart(property.name);
    }
    for (const auto &[old, now] : Renamings{{"openstack_config", "client_config"},
                                            {m_map, resourceConfig},
                                            {"rules", "security_group_rules"}}) {
        if (!isUnset(given[old]) && !isUnset(given[now]))
            return Tr::tr("It has both '%1' and '%2'.").arg(old, now);
    }
    if (isCall(given["use_external_resource"]) && !isUnset(given["resource_id"]))
        return computedObstacle("use_external_resource");
    if (isCall(given["policy"]) || isCall(given["rules"]))
        return computedObstacle(given.contains("rules") ? QString("rules") : QString("policy"));
    if (!isUnset(given["security_group_rules"]))
        return noCounterpart("security_group_rules");
    for (const Value &rule : given["rules"].list()) {
        if (rule.contains("remote_group_node"))
            return noCounterpart("remote_group_node");
        if (isCall(rule)
            || (isCall(rule["protocol"]) && !rule.contains("port") && !rule.contains("port_range_min"))
            || isCall(rule["ethertype"]) || isCall(rule["ether_type"]))
            return computedObstacle("rules");
    }
    if (!isUnset(given["private_key_path"]) && fieldForResourceId() != u"id"
        && isUnset(given[m_map]["public_key"]))
        return noCounterpart("private_key_path");
    return {};
}

QString OldOpenStackNode::obstacleInFields() const
{
    const Value &fields = written()[m_map];
    if (isCall(written()[resourceConfig]))
        return computedObstacle(resourceConfig);
    // Whichever of two names is not blank at run time would count.
    if (const QString field = fieldForResourceId();
        !isUnset(written()["resource_id"])
        && (isCall(fields[field]) || !isUnset(written()[resourceConfig][field])))
        return Tr::tr("It has both '%1' and '%2'.").arg(u"resource_id", field);
    if (fields.contains("floating_network_id") && fields.contains("floating_network_name"))
        return Tr::tr("It has both '%1' and '%2'.").arg(u"floating_network_id", u"floating_network_name");
    return obstacleInMap(fields, m_map, m_map);
}

bool OldOpenStackNode::isRelatedTo(const QString &kind) const
{
    return std::ranges::any_of(m_node->relationships, [&](const dsl::Relationship &relationship) {
        const dsl::Node *target = m_blueprint->nodes.find(relationship.target);
        return target && target->derivesFrom(newNodePrefix + kind);
    });
}

QString OldOpenStackNode::obstacleInRelationships() const
{
    const dsl::Operation *create =
        m_node->operations.find(m_blueprint->spelled("cloudify.interfaces.lifecycle.create"));
    const Value arguments = create ? create->inputs["args"] : Value();
    const auto refusal = [](const QString &field) {
        return Tr::tr("It has both '%1' and a relationship for the same thing, and version 3 takes only one.")
            .arg(field);
    };
    for (const Rivalry &rivalry : rivalries) {
        const QString field = QString::fromLatin1(rivalry.field);
        const bool isGiven = !isUnset(written()[m_map][field]) || !isUnset(arguments[field]);
        if (m_map == QLatin1StringView(rivalry.map) && isGiven
            && isRelatedTo(QString::fromLatin1(rivalry.relatedKind)))
            return refusal(field);
    }
    if (!isUnset(written()["external_network"])
        && (isRelatedTo("Network") || written()[m_map].contains("external_gateway_info")))
        return refusal("external_network");
    return {};
}

QString OldOpenStackNode::obstacleInOperations() const
{
    dsl::Operations operations = m_node->operations;
    for (const dsl::Relationship &relationship : m_node->relationships) {
        for (const dsl::Operation &operation : relationship.sourceOperations)
            operations.insert(operation);
    }
    for (const dsl::Operation &operation : operations) {
        if (!operation.plugin.endsWith(u"openstack"))
            continue;
        for (const Entry &input : operation.inputs.map()) {
            const dsl::BlueprintFile *file = m_blueprint->fileOf(input.value.range());
            if (!file || !edit::checkFileEditable(*file) || isUnset(input.value))
                continue;
            const bool isInTemplate =
                m_node->definition["interfaces"][operation.interfaceName()][operation.shortName()]["inputs"]
                    .contains(input.name);
            const bool isOfCreate = operation.shortName() == u"create" && isInTemplate;
            if (isOfCreate && input.name == u"resource_id" && !operation.inputs.contains(resourceConfig)
                && !isCall(written()["use_external_resource"])
                && isUnset(written()[m_map][fieldForResourceId()]))
                continue;
            if (isOfCreate && input.name == u"openstack_config"
                && !operation.inputs.contains("client_config"))
                continue;
            if (isOfCreate && input.name == u"args") {
                if (QString found = obstacleInMap(input.value, m_map, input.name); !found.isEmpty())
                    return found;
            } else if (QStringList{"args", "openstack_config", "resource_id", "security_group_rules"}
                           .contains(input.name)) {
                return Tr::tr("Version 3 reads the input '%1' of its operation %2 differently.")
                    .arg(input.name, operation.shortName());
            }
        }
    }
    return {};
}

const dsl::Schema &OldOpenStackNode::fieldsOf(const QString &property) const
{
    static const dsl::Schema none;
    const dsl::PropertyDefinition *declared =
        m_blueprint->nodeTypes.find(m_newType)->properties.find(property);
    const dsl::DataType *type = declared ? m_blueprint->dataTypes.find(declared->type) : nullptr;
    return type ? type->properties : none;
}

void OldOpenStackNode::rewriteFields(yaml::Draft &draft, const yaml::Path &properties) const
{
    const yaml::Path fields = below(properties, resourceConfig);
    if (!isUnset(written()[m_map])) {
        renameField(draft, properties, m_map, resourceConfig);
        rewriteMap(draft, fields, m_map);
    }
    moveField(draft, below(properties, "resource_id"), below(fields, fieldForResourceId()));
    if (moves("description"))
        moveField(draft, below(properties, "description"), below(fields, "description"));
    if (const Value &policy = written()["policy"];
        moves("policy") && !isUnset(policy) && isUnset(draftValue(draft, fields)["policies"]))
        setField(draft, below(fields, "policies"), policy.isList() ? policy : Value(ValueList{policy}));
    gatherKwargs(draft, fields, fieldsOf(resourceConfig));
}

void OldOpenStackNode::rewrite(yaml::Draft &draft, const yaml::Path &path) const
{
    const yaml::Path properties = below(path, "properties");
    const yaml::Path login = below(properties, "client_config");
    renameLogin(draft, properties);
    if (isUnset(draftValue(draft, login)["region_name"]))
        renameField(draft, login, "region", "region_name");
    gatherKwargs(draft, login, fieldsOf("client_config"));

    rewriteFields(draft, properties);
    if (moves("rules"))
        rewriteRules(draft, properties);
    if (moves("private_key_path") && isUnset(written()["private_key"]))
        renameField(draft, properties, "private_key_path", "private_key");
    if (m_kind == u"WindowsServer" && !written().contains("use_password")
        && m_node->properties["use_password"].toBool())
        setField(draft, below(properties, "use_password"), true);
    const QStringList spent{"policy", "private_key_path", "default_to_managers_external_network"};
    for (const Entry &property : written().map()) {
        if (moves(property.name) && (!property.value.isTruthy() || spent.contains(property.name)))
            removeKeepingComments(draft, below(properties, property.name), Reach::OnlyHere);
    }

    const QString lifecycle = m_blueprint->spelled("cloudify.interfaces.lifecycle");
    const dsl::Operation *create = m_node->operations.find(lifecycle + ".create");
    if (!create || !create->plugin.endsWith(u"openstack"))
        return;
    const yaml::Path inputs = path + yaml::Path{"interfaces", lifecycle, "create", "inputs"};
    renameLogin(draft, inputs);
    rewriteMap(draft, below(inputs, "args"), m_map);
    moveField(draft, below(inputs, "resource_id"), below(inputs, resourceConfig) << fieldForResourceId());
}

} // namespace cyano::migration
