#include "core/blueprint/migration/openstack.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/references.h"
#include "core/blueprint/library/plugin_imports.h"
#include "core/blueprint/migration/mentions.h"
#include "core/blueprint/migration/openstack_node.h"
#include "core/blueprint/yaml/editing.h"

namespace cyano::migration {

namespace {

const QString oldPrefix = QStringLiteral("cloudify.openstack.");

bool definesOldTypes(const dsl::BlueprintFile &file)
{
    const Value root = file.document->value();
    return !file.isOwn && std::ranges::any_of(root["node_types"].map(), [](const Entry &type) {
        return dsl::cloudifyName(type.name) == oldPrefix + "nodes.Server";
    });
}

bool isCompat(const dsl::BlueprintFile &file)
{
    return definesOldTypes(file) && !file.document->value().contains("plugins");
}

bool isOldPlugin(const dsl::Blueprint &blueprint, const QString &address)
{
    return library::asksForOldOpenStack(address)
           || std::ranges::any_of(blueprint.files, [&](const dsl::BlueprintFile &file) {
                  return file.address == address && definesOldTypes(file) && !isCompat(file)
                         && !file.document->value()["node_types"].contains("cloudify.nodes.openstack.Server");
              });
}

/// Version 3 with compat.yaml has both sets of types, which the rest of the work compares.
void replaceOldPlugin(Work &work)
{
    const QString plugin =
        dsl::importIn(work.original().dialect, "plugin:cloudify-openstack-plugin?version=>=3");
    for (const dsl::BlueprintFile *file : work.ownFiles()) {
        for (const WrittenImport &line : importsIn(*file->document)) {
            if (!isOldPlugin(work.original(), line.address))
                continue;
            work.respell(line.range, line.prefix + plugin);
            work.applyRespellings();
            yaml::Draft &draft = *work.draftAt(line.range.path());
            draft.apply(
                yaml::appendItem(draft.document(), {"imports"}, QString(line.prefix + dsl::compatAddress)));
            break;
        }
    }
}

/// Where only some users of an anchor need a change, they get copies.
void noteCopiedAnchors(Work &work, const yaml::Document &original)
{
    const auto aliasCounts = [](const yaml::Document &document) {
        QHash<QString, int> counts;
        for (const yaml::Node &node : document.nodes()) {
            if (node.target)
                ++counts[node.target->anchor];
        }
        return counts;
    };
    const QHash<QString, int> before = aliasCounts(original);
    const QHash<QString, int> after = aliasCounts(work.draftAt(original.file()->path())->document());
    for (const yaml::Node &node : original.nodes()) {
        if (!node.anchor.isEmpty() && after.value(node.anchor) < before.value(node.anchor)) {
            work.note(Leftover::Kind::Loss, original.rangeOf(node),
                      Tr::tr("Version 3 needs another form of the anchor '%1', so some of its aliases become "
                             "copies, which a later change of the anchor will not reach.")
                          .arg(node.anchor));
        }
    }
}

class OpenStackChange
{
public:
    OpenStackChange(Work &work, const dsl::Blueprint &blueprint) : m_work(work), m_blueprint(blueprint)
    {
        for (const dsl::Node &node : blueprint.nodes) {
            if (const std::optional<OldOpenStackNode> old = OldOpenStackNode::of(blueprint, node)) {
                m_nodes.emplace(node.name, *old);
                keepBack(node.name, old->obstacle());
            }
        }
    }

    void run()
    {
        forEachRead(
            [this](const OldOpenStackNode &old, const dsl::FunctionCall &call) { checkRead(old, call); });
        keepBackThoseSharingTypes();
        for (const auto &[name, old] : m_nodes) {
            if (m_obstacles.contains(name))
                m_work.note(Leftover::Kind::Task, m_work.inOriginal(old.node().nameRange),
                            Tr::tr("'%1' keeps its version 2 type. %2").arg(name, m_obstacles.value(name)));
            else
                m_work.respell(old.typeRange(), old.newType());
        }
        forEachRead(
            [this](const OldOpenStackNode &old, const dsl::FunctionCall &call) { respellRead(old, call); });
        for (const dsl::BlueprintFile *file : m_work.ownFiles())
            respellRelationships(draftOf(*file).document());
        m_work.applyRespellings();

        for (const auto &[name, old] : m_nodes) {
            if (!m_obstacles.contains(name)) {
                const edit::Home home = edit::homeOf(m_blueprint, edit::nodePath(name));
                old.rewrite(draftOf(*home.file), home.path);
            }
        }
        if (std::ssize(m_nodes) > m_obstacles.size()) {
            m_work.note(Leftover::Kind::Task, {},
                        Tr::tr("An update replaces a node whose type has changed, and its data is lost. Keep "
                               "the old blueprint for any deployment that is live."));
        }
        if (!isCompatNeeded())
            removeCompat();
    }

private:
    using ReadVisitor = std::function<void(const OldOpenStackNode &, const dsl::FunctionCall &)>;

    yaml::Draft &draftOf(const dsl::BlueprintFile &file)
    {
        return *m_work.draftAt(file.document->file()->path());
    }

    void keepBack(const QString &node, const QString &obstacle)
    {
        if (!obstacle.isEmpty() && !m_obstacles.contains(node))
            m_obstacles.insert(node, obstacle);
    }

    /// The calls that read such a node, but for those of the plugin's own files.
    void forEachRead(const ReadVisitor &visit) const
    {
        dsl::visitSites(m_blueprint, [&](const Value &value, const dsl::Site &site) {
            dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
                const ValueList &arguments = call.arguments.list();
                const auto old = m_nodes.find(site.nodeNamed(arguments.value(0).string()));
                const dsl::BlueprintFile *file = m_blueprint.fileOf(arguments.value(1).range());
                if (dsl::takesNode(call.function) && old != m_nodes.end() && file && !file->builtIn
                    && !isCompat(*file))
                    visit(old->second, call);
            });
        });
    }

    static bool isRuntimeNameOfV2(const dsl::FunctionCall &call)
    {
        return call.function != dsl::Function::GetProperty
               && QStringList{"external_id", "external_name", "external_type"}.contains(
                   call.arguments.list()[1].string());
    }

    void checkRead(const OldOpenStackNode &old, const dsl::FunctionCall &call)
    {
        const ValueList &arguments = call.arguments.list();
        const QString &name = arguments[1].string();
        if (m_obstacles.contains(old.node().name) || (!isRuntimeNameOfV2(call) && !old.moves(name)))
            return;
        const bool canFollow = name == u"resource_id" && !dsl::isNodeKeyword(arguments[0].string())
                               && call.arguments.range().text().endsWith(u']')
                               && old.node().definition["properties"][name].isTruthy();
        if (!m_work.draftAt(arguments[1].range().path()) || (!isRuntimeNameOfV2(call) && !canFollow))
            keepBack(old.node().name,
                     Tr::tr("A function reads its '%1', which version 3 does not have.").arg(name));
    }

    void respellRead(const OldOpenStackNode &old, const dsl::FunctionCall &call)
    {
        const Value &argument = call.arguments.list()[1];
        if (m_obstacles.contains(old.node().name))
            return;
        // A version 2 node has the new names too, so a call that both kinds share can change.
        if (isRuntimeNameOfV2(call))
            m_work.respell(argument.range(), argument.string().section(u'_', 1));
        else if (argument == "resource_id")
            m_work.replace(argument.range(), "resource_config, " + old.fieldForResourceId());
    }

    void keepBackThoseSharingTypes()
    {
        for (const QString &kept : m_obstacles.keys()) {
            for (const auto &[name, old] : m_nodes) {
                if (old.typeRange() == m_nodes.at(kept).typeRange())
                    keepBack(name, Tr::tr("It shares its type with '%1'.").arg(kept));
            }
        }
    }

    void respellRelationships(const yaml::Document &document)
    {
        for (const edit::Reference &reference : edit::findReferences(document)) {
            const QString name = dsl::cloudifyName(reference.name);
            const QString now =
                m_blueprint.spelled("cloudify.relationships.openstack." + name.mid(oldPrefix.size()));
            if (reference.kind == edit::Reference::Kind::RelationshipType && name.startsWith(oldPrefix)
                && m_blueprint.relationshipTypes.contains(now))
                m_work.respell(document.rangeOf(*reference.node), now);
        }
    }

    bool isCompatNeeded()
    {
        return std::ranges::any_of(m_blueprint.files, [this](const dsl::BlueprintFile &file) {
            if (file.builtIn || isCompat(file))
                return false;
            const yaml::Draft *draft = m_work.draftAt(file.document->file()->path());
            return std::ranges::any_of(edit::findReferences(draft ? draft->document() : *file.document),
                                       [](const edit::Reference &each) {
                                           return dsl::cloudifyName(each.name).startsWith(oldPrefix);
                                       });
        });
    }

    void removeCompat()
    {
        for (const dsl::BlueprintFile *file : m_work.ownFiles()) {
            yaml::Draft &draft = draftOf(*file);
            const QList<WrittenImport> lines = importsIn(draft.document());
            for (int i = int(lines.size()) - 1; i >= 0; --i) {
                const auto imported =
                    std::ranges::find(m_blueprint.files, lines[i].address, &dsl::BlueprintFile::address);
                if (imported != m_blueprint.files.end() && isCompat(*imported))
                    removeKeepingComments(draft, {"imports", i}, edit::Reach::AllUsers);
            }
        }
    }

    Work &m_work;
    const dsl::Blueprint &m_blueprint;
    std::map<QString, OldOpenStackNode> m_nodes;
    /// For each node that stays as it is, why.
    QMap<QString, QString> m_obstacles;
};

} // namespace

Result<> moveToOpenStack3(Work &work)
{
    replaceOldPlugin(work);
    const Result<dsl::BlueprintPtr> blueprint = work.compile();
    if (!blueprint)
        return blueprint.failure();
    if (std::ranges::none_of((*blueprint)->files, isCompat))
        return {};
    OpenStackChange(work, **blueprint).run();
    for (const dsl::BlueprintFile *file : work.ownFiles())
        noteCopiedAnchors(work, *file->document);

    const QRegularExpression runtimeName(R"(\bexternal_(id|name|type)\b)");
    const QRegularExpression task(R"(\b(?:nova|neutron|cinder|keystone|glance)_plugin\.[\w.]+)");
    const QRegularExpression typeName(R"(\S.*?\b(cloudify\.openstack\.[\w.]+))");
    noteMentions(work, [&](const QString &line) {
        if (const QRegularExpressionMatch match = runtimeName.match(line); match.hasMatch())
            return Tr::tr("This text has '%1', which a node of version 3 calls '%2'.")
                .arg(match.captured(), match.captured(1));
        const QString found =
            line.contains(task) ? task.match(line).captured() : typeName.match(line).captured(1);
        return found.isEmpty() ? found
                               : Tr::tr("This text has '%1', which version 3 does not have.").arg(found);
    });
    return {};
}

} // namespace cyano::migration
