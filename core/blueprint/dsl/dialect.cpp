#include "core/blueprint/dsl/dialect.h"

#include "core/blueprint/dsl/built_in_files.h"

#include <QRegularExpression>

#include <algorithm>

namespace cyano::dsl {

const QList<DialectInfo> &dialects()
{
    // In the order of Dialect.
    static const QList<DialectInfo> all = {
        {Dialect::Cloudify,
         "cloudify.",
         "cloudify/types/types.yaml",
         "cloudify-%1-plugin",
         "cloudify.nodes.Component",
         {}},
        {Dialect::NativeEdge,
         "nativeedge.",
         "nativeedge/types/types.yaml",
         "nativeedge-%1-plugin",
         "nativeedge.nodes.Component",
         {{"nodes.CloudifyManager", "nodes.NativeEdgeManager"},
          {"nodes.nativeedge.template.", "nodes.template."}}},
        {Dialect::Dell, "dell.", "dell/types/types.yaml", "%1-plugin", "dell.nodes.ServiceComponent", {}},
    };
    return all;
}

const QList<Language> &languages()
{
    static const QList<Language> all = [] {
        QList<Language> list;
        for (int minor = 0; minor <= int(DslVersion::V1_5); ++minor)
            list.append({versionName(DslVersion(minor)), Dialect::Cloudify, DslVersion(minor)});
        list.append({{"nativeedge_1_0", Dialect::NativeEdge, DslVersion::V1_5},
                     {"dell_1_0", Dialect::Dell, DslVersion::V1_5},
                     {"dell_1_1", Dialect::Dell, DslVersion::V1_5}});
        return list;
    }();
    return all;
}

namespace {

/// The plugins that are built in, and so are the same plugin under each dialect's name for it.
const QStringList sharedPlugins = {"cloudstack", "fabric", "openstack", "terraform", "utilities"};
/// What Dell's releases of the utilities plugin have for the `cloudify_` of its modules, the newest first.
const QStringList utilityModulePrefixes = {"plugins_", "ne_"};

} // namespace

const QStringList &platformPlugins()
{
    static const QStringList all = {"edge", "ansible"};
    return all;
}

QString platformPluginIn(const QString &package)
{
    const QString plugin = shortPluginName(package);
    const bool isDells =
        plugin != package && package != dialectInfo(Dialect::Cloudify).pluginPattern.arg(plugin);
    return isDells && platformPlugins().contains(plugin) ? plugin : QString();
}

const DialectInfo &dialectInfo(Dialect dialect)
{
    return dialects().at(int(dialect));
}

const Language *findLanguage(const QString &name)
{
    const auto found = std::ranges::find(languages(), name, &Language::name);
    return found == languages().end() ? nullptr : &*found;
}

const Language &newestLanguage(Dialect dialect)
{
    return *std::find_if(languages().rbegin(), languages().rend(),
                         [&](const Language &language) { return language.dialect == dialect; });
}

std::optional<Dialect> dialectOf(QStringView name)
{
    for (const DialectInfo &info : dialects()) {
        if (name.startsWith(info.prefix))
            return info.dialect;
    }
    return {};
}

QString spelledIn(Dialect dialect, const QString &name)
{
    const std::optional<Dialect> written = dialectOf(name);
    if (!written || *written == dialect)
        return name;
    QString rest = name.mid(dialectInfo(*written).prefix.size());
    for (const auto &[cloudify, own] : dialectInfo(*written).words) {
        if (rest.startsWith(own))
            rest.replace(0, own.size(), cloudify);
    }
    for (const auto &[cloudify, own] : dialectInfo(dialect).words) {
        if (rest.startsWith(cloudify))
            rest.replace(0, cloudify.size(), own);
    }
    return dialectInfo(dialect).prefix + rest;
}

bool isReservedName(Dialect dialect, QStringView name)
{
    return dialect == Dialect::Cloudify ? name.startsWith(u"cloudify.") : dialectOf(name).has_value();
}

QString textIn(Dialect dialect, const QString &text)
{
    // `cloudify.plugins.workflows` is a Python module, and `cloudify.co` an address.
    static const QRegularExpression name(
        R"((?<![\w./-])(?:cloudify|nativeedge|dell)\.(?:\w+\.)?)"
        R"((?:nodes|relationships|interfaces|datatypes|types|policies|cloudstack|openstack)\.[\w.]*)");
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : name.globalMatch(text)) {
        result += QStringView(text).sliced(copied, match.capturedStart() - copied);
        result += spelledIn(dialect, match.captured());
        copied = match.capturedEnd();
    }
    result += QStringView(text).sliced(copied);
    static const QRegularExpression module(R"(\b(keys|cloudinit)\.(?:cloudify_|)"
                                           + utilityModulePrefixes.join(u'|')
                                           + R"()(?=(?:ssh_key|cloudinit)\.))");
    return result.replace(
        module, "\\1." + (dialect == Dialect::Cloudify ? u"cloudify_"_qs : utilityModulePrefixes.first()));
}

QString shortPluginName(const QString &package)
{
    for (const DialectInfo &info : dialects()) {
        const QString before = info.pluginPattern.section(u"%1"_qs, 0, 0);
        const QString after = info.pluginPattern.section(u"%1"_qs, 1);
        if (package.size() > before.size() + after.size() && package.startsWith(before)
            && package.endsWith(after))
            return package.mid(before.size()).chopped(after.size());
    }
    return package;
}

QString importIn(Dialect dialect, const QString &address)
{
    if (std::ranges::count(dialects(), address, &DialectInfo::baseTypes) > 0)
        return dialectInfo(dialect).baseTypes;
    if (!address.startsWith(u"plugin:"))
        return address;
    const QString package = address.section(u':', 1).section(u'?', 0, 0).trimmed();
    const QString plugin = shortPluginName(package);
    const bool isShared = sharedPlugins.contains(plugin)
                          || (!platformPluginIn(package).isEmpty() && dialect != Dialect::Cloudify);
    const QString own = dialectInfo(dialect).pluginPattern.arg(plugin);
    return isShared && plugin != package && own != package ? "plugin:" + own : address;
}

QString cloudifyImplementation(const QString &implementation)
{
    for (const QString &prefix : utilityModulePrefixes) {
        if (implementation.startsWith(prefix))
            return "cloudify_" + implementation.mid(prefix.size());
    }
    return implementation;
}

} // namespace cyano::dsl
