#include "core/blueprint/dsl/unknown_names.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/partial_utilities.h"

#include <algorithm>

namespace cyano::dsl {

namespace {

QString summaryFor(TypeKind kind)
{
    switch (kind) {
    case TypeKind::Node:
        return Tr::tr("There is no node type '%1'.");
    case TypeKind::Relationship:
        return Tr::tr("There is no relationship type '%1'.");
    case TypeKind::Value:
        return Tr::tr("There is no data type '%1'.");
    case TypeKind::Policy:
        return Tr::tr("There is no policy type '%1'.");
    case TypeKind::Trigger:
        break;
    }
    return Tr::tr("There is no policy trigger '%1'.");
}

/// The import that names like this one come from, if the blueprint lacks it.
QString missingImportFor(const Context &context, const QString &name)
{
    const Dialect dialect = context.blueprint.dialect;
    if (!isReservedName(dialect, name))
        return {};
    if (!hasBaseTypes(context))
        return dialectInfo(dialect).baseTypes;
    static const QStringList plugins = {"openstack", "aws",     "azure",     "gcp",
                                        "vsphere",   "vcloud",  "docker",    "kubernetes",
                                        "helm",      "ansible", "terraform", "cloudstack"};
    if (name.contains(u".CloudInit.") || name.endsWith(u".RSAKey"))
        return context.sections["plugins"].contains("keys") ? QString()
                                                            : importIn(dialect, "plugin:" + utilitiesPackage);
    if (dialect != Dialect::Cloudify && cloudifyName(name).contains(u".nativeedge."))
        return context.sections["plugins"].contains("edge") ? QString()
                                                            : importIn(dialect, "plugin:" + edgePackage);
    const ValueMap &declared = context.sections["node_types"].map();
    for (const QString &plugin : plugins) {
        const QString segment = u'.' + plugin + u'.';
        if (name.contains(segment)
            && std::ranges::none_of(declared, [&](const Entry &type) { return type.name.contains(segment); }))
            return "plugin:" + dialectInfo(dialect).pluginPattern.arg(plugin);
    }
    return {};
}

/// Plugins renamed `cloudify.openstack.nodes.X` to `cloudify.nodes.openstack.X`, and the like.
QString withSegmentsReordered(const QString &name, const QStringList &known)
{
    const auto segments = [](const QString &type) {
        QStringList parts = type.split(u'.');
        parts.sort();
        return parts;
    };
    const QStringList wanted = segments(name);
    const auto found = std::ranges::find_if(
        known, [&](const QString &type) { return type.size() == name.size() && segments(type) == wanted; });
    return found == known.end() ? QString() : *found;
}

/// `Compute` for `cloudify.nodes.Compute`, or `int` for `integer`.
QString spelledOut(const QString &name, const QStringList &known)
{
    static const QHash<QString, QString> synonyms = {
        {"int", "integer"}, {"number", "float"}, {"bool", "boolean"}, {"str", "string"},
        {"text", "string"}, {"array", "list"},   {"map", "dict"},     {"object", "dict"}};
    if (known.contains(synonyms.value(name)))
        return synonyms.value(name);
    QStringList matches = known;
    const QString ending = u'.' + name.section(u'.', -1);
    matches.removeIf([&](const QString &type) { return !type.endsWith(ending); });
    return matches.size() == 1 ? matches.first() : QString();
}

/// A plugin that is missing may have any type. But it will hardly have one that differs by a letter or two
/// from a type that is there.
void reportSlipBesideLostPlugin(Context &context, const Value &name, TypeKind kind,
                                const std::function<QStringList()> &known)
{
    constexpr qsizetype shortestTelling = 5;
    const QString &type = name.string();
    const QString ending = type.section(u'.', -1);
    if (context.templatesMayBeMissing || ending.size() < shortestTelling)
        return;
    const QString scope = type.chopped(ending.size());
    const QString meant = context.reporter.nearest(ending, [&] {
        QStringList siblings;
        for (const QString &other : known()) {
            if (other.startsWith(scope) && other.indexOf(u'.', scope.size()) < 0)
                siblings.append(other.mid(scope.size()));
        }
        return siblings;
    });
    if (!meant.isEmpty())
        offerName(context.reporter.error("unknown-type", name.range(), summaryFor(kind).arg(type)), type,
                  scope + meant);
}

} // namespace

bool hasBaseTypes(const Context &context)
{
    return std::ranges::any_of(context.blueprint.files, &BlueprintFile::isBaseTypes);
}

void reportUnknownType(Context &context, const Value &name, TypeKind kind,
                       const std::function<QStringList()> &known)
{
    if (context.typesMayBeMissing)
        return reportSlipBesideLostPlugin(context, name, kind, known);
    Reporter &reporter = context.reporter;
    const QString &type = name.string();
    const QString summary = summaryFor(kind).arg(type);
    if (context.blueprint.dialect == Dialect::Cloudify && dialectOf(type) > Dialect::Cloudify
        && reporter.wantsFixes() && known().contains(cloudifyName(type))) {
        offerName(reporter.error("unknown-type", name.range(), summary), type, cloudifyName(type));
        return;
    }
    if (isOmittedUtility(context.blueprint, type)) {
        const QString detail = Tr::tr(
            "The built-in utilities plugin is partial: it has only CloudConfig and RSAKey. Get the real "
            "one with 'cyano init BLUEPRINT', or add it with 'cyano plugins add'.");
        reporter.error("unknown-type", name.range(), summary, detail).subject = "plugin:" + utilitiesPackage;
        return;
    }
    if (!reporter.wantsFixes()) {
        reporter.error("unknown-type", name.range(), summary);
        return;
    }
    const QStringList names = known();
    const QString near = reporter.nearest(type, [&] { return names; });
    if (const QString address = near.isEmpty() ? missingImportFor(context, type) : QString();
        !address.isEmpty()) {
        if (context.isFirst("import " + address)) {
            offerImport(
                context,
                reporter.error("unknown-type", name.range(), summary,
                               Tr::tr("Such types come from %1, which is not imported.").arg(address)),
                address);
        }
        return;
    }

    Diagnostic &error = reporter.error("unknown-type", name.range(), summary);
    error.subject = type;
    const QString renamed = withSegmentsReordered(type, names);
    offerName(error, type, !renamed.isEmpty() ? renamed : !near.isEmpty() ? near : spelledOut(type, names));
    if (type.startsWith(context.blueprint.spelled("cloudify.openstack."))
        && !context.sections["node_types"].contains(
            context.blueprint.spelled("cloudify.openstack.nodes.Server"))) {
        error.detail =
            (Tr::tr("That is a name from version 2 of the OpenStack plugin, which needs its compat.yaml.")
             + u' ' + error.detail)
                .trimmed();
        offerImport(context, error, compatAddress);
    }
}

void reportUnknownNode(Context &context, const Value &name, const std::function<QStringList()> &known)
{
    const QString node = name.toPythonString();
    if (context.templatesMayBeMissing || context.misplacedNames.contains(node))
        return;
    offerName(
        context.reporter.error("unknown-node", name.range(), Tr::tr("There is no node '%1'.").arg(node)),
        node, context.reporter.nearest(node, known));
}

} // namespace cyano::dsl
