#include "core/plugins/openstack/dispatch.h"

#include "core/base/suggest.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/plugins/openstack/in_place.h"
#include "core/plugins/openstack/lifecycle.h"

namespace cyano::openstack {

namespace {

const Kind *kindIn(const QString &implementation)
{
    const QString module = implementation.mid(modulePrefix.size()).section(u'.', 0, -2);
    const auto found = std::ranges::find(allKinds(), module, &Kind::module);
    return found == allKinds().end() ? nullptr : &*found;
}

QMap<QString, Function> functionsOf(const Kind &kind)
{
    QMap<QString, Function> all = {{"create", createResource},          {"delete", deleteResource},
                                   {"update", updateResource},          {"list", listResources},
                                   {"creation_validation", checkQuota}, {"check_status", checkStatus},
                                   {"check_drift", checkDrift},         {"change_in_place", changeInPlace}};
    all.insert(kind.functions);
    return all;
}

} // namespace

const Kind &kindOf(const QString &type)
{
    return *std::ranges::find(allKinds(), type, &Kind::type);
}

bool isOfKind(const dsl::Node &node, const Kind &kind)
{
    return std::ranges::any_of(node.typeHierarchy, [&](const QString &type) {
        return dsl::cloudifyName(type).endsWith("cloudify.nodes.openstack." + kind.nodeType);
    });
}

Result<Binding> bind(const QString &implementation, const dsl::Node &node)
{
    QString name = implementation.section(u'.', -1);
    if (name.startsWith(u"list_"))
        name = "list";
    const dsl::Operation *create = node.operations.find("cloudify.interfaces.lifecycle.create");
    const bool isBare = create && (name.startsWith(u"check_") || name == u"change_in_place")
                        && implementation.mid(modulePrefix.size()) == name;
    const Kind *kind = kindIn(isBare ? create->implementation : implementation);
    if (const Function function = kind ? functionsOf(*kind).value(name) : nullptr)
        return Binding{kind, name, function};

    QStringList known;
    for (const Kind &other : allKinds()) {
        for (const QString &function : functionsOf(other).keys())
            known.append(other.module + u'.' + function);
    }
    const QString given = implementation.mid(modulePrefix.size());
    return fail(withSuggestion(Tr::tr("The OpenStack plugin has no function %1.").arg(given), given, known));
}

} // namespace cyano::openstack
