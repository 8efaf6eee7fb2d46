#include "core/plugins/openstack/clouds_file.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/yaml/document.h"
#include "core/plugins/cloud/records.h"

#include <QDir>

namespace cyano::openstack {

using namespace cloud;

namespace {

/// Empty if there is none.
QString configFile(const QString &stem)
{
    const QString home = QDir::home().filePath(".config");
    const QString site = qEnvironmentVariable("XDG_CONFIG_DIRS", "/etc/xdg");
    QStringList folders(QDir::currentPath());
    QStringList parents = {qEnvironmentVariable("XDG_CONFIG_HOME", home), home};
    parents << site.split(u':') << "/etc";
    for (const QString &parent : parents) {
        if (!parent.isEmpty())
            folders.append(parent + "/openstack");
    }
    for (const QString &folder : folders) {
        for (const QString &ending : QStringList{".yaml", ".yml", ".json"}) {
            if (QString path = folder + u'/' + stem + ending; QFileInfo(path).isReadable())
                return path;
        }
    }
    return {};
}

QString configFile(const QString &stem, const char *variable)
{
    const QString given = qEnvironmentVariable(variable);
    return given.isEmpty() ? configFile(stem) : given;
}

Result<Value> sectionOf(const QString &path, const QString &section)
{
    if (path.isEmpty())
        return Value();
    const auto failure = [&](const QString &reason) {
        return fail(QStringLiteral("%1: %2").arg(path, reason));
    };
    const Result<SourceFilePtr> file = SourceFile::read(path);
    if (!file)
        return failure(file.error());
    if (path.endsWith(u".json")) {
        const Result<Value> json = fromJson((*file)->text().toUtf8());
        if (!json)
            return failure(Tr::tr("It is not valid JSON."));
        return (*json)[section];
    }
    const yaml::DocumentPtr document = yaml::Document::parse(*file);
    // The parser's own words can quote a password.
    if (!document->isValid()) {
        return failure(Tr::tr("Line %1 is not valid YAML. A password that begins with a sign needs quotes.")
                           .arg(document->diagnostics().first().range.start().line));
    }
    return document->value()[section];
}

Value deeplyMerged(Value under, const Value &over)
{
    for (const Entry &entry : over.map()) {
        under = under.with(entry.name,
                           entry.value.isMap() ? deeplyMerged(under[entry.name], entry.value) : entry.value);
    }
    return under;
}

Result<Value> withProfile(const Value &entry, const QString &cloud)
{
    const QString name = text(entry.contains("profile") ? entry["profile"] : entry["cloud"]);
    if (name.isEmpty())
        return entry;
    const Result<Value> profiles = sectionOf(configFile("clouds-public"), "public-clouds");
    if (!profiles)
        return profiles;
    if (profiles->contains(name) || entry.contains("auth_url") || entry["auth"].contains("auth_url"))
        return deeplyMerged((*profiles)[name], entry);
    return fail(
        Tr::tr("The cloud '%1' has the profile '%2', which is in no clouds-public.yaml. Add it there, or "
               "give the cloud an auth_url.")
            .arg(cloud, name));
}

/// Each has a `name`, and may have `values`.
ValueList regionsIn(const Value &entry)
{
    Value listed = entry["regions"];
    if (isBlank(listed)) {
        const Value &named = entry.contains("region-name") ? entry["region-name"] : entry["region_name"];
        listed = named.isList() ? named : Value::fromStrings(text(named).split(u',', Qt::SkipEmptyParts));
    }
    ValueList regions;
    for (const Value &region : listed.isList() ? listed.list() : ValueList{listed})
        regions.append(region.isMap() ? region : object("name", region));
    return regions;
}

} // namespace

Result<CloudsFile> CloudsFile::read()
{
    const QString openPath = configFile("clouds", "OS_CLIENT_CONFIG_FILE");
    const QString securePath = configFile("secure", "OS_CLIENT_SECURE_FILE");
    const Result<Value> open = sectionOf(openPath, "clouds");
    const Result<Value> secure = sectionOf(securePath, "clouds");
    if (!open || !secure)
        return (open ? secure : open).failure();
    CloudsFile file;
    file.m_path = openPath.isEmpty() ? securePath : openPath;
    file.m_clouds = deeplyMerged(*open, *secure);
    return file;
}

Result<Value> CloudsFile::entry(const QString &name, const QString &blueprintRegion,
                                const QString &environmentRegion) const
{
    const Value &own = m_clouds[name];
    const Result<Value> whole = withProfile(own, name);
    if (!whole)
        return whole;
    const ValueList regions = regionsIn(regionsIn(own).isEmpty() ? *whole : own);
    const QStringList known = column(regions, "name");
    QString region = blueprintRegion.isEmpty() ? environmentRegion : blueprintRegion;
    if (region.isEmpty())
        region = known.value(0);
    // A blueprint may reach into another region with an entry that merely has a usual one.
    const bool isFree = known.isEmpty() || (!blueprintRegion.isEmpty() && !whole->contains("regions"));
    if (!isFree && !known.contains(region)) {
        return fail(
            Tr::tr("The cloud '%1' in %2 has no region '%3'. Set OS_REGION_NAME or region_name to one "
                   "of these: %4.")
                .arg(name, m_path, region, known.join(u", ")));
    }
    return deeplyMerged(*whole, regions.value(known.indexOf(region))["values"]).with("region_name", region);
}

} // namespace cyano::openstack
