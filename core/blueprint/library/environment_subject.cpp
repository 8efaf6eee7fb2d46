#include "core/blueprint/library/environment_subject.h"

#include "core/base/tr.h"
#include "core/blueprint/library/addresses.h"
#include "core/blueprint/library/plugin_code.h"
#include "core/blueprint/library/plugin_git.h"
#include "core/blueprint/library/plugin_storage.h"
#include "core/blueprint/library/tool_run.h"

#include <QDir>
#include <QRegularExpression>

namespace cyano::library {

namespace {

Result<EnvironmentSubject> ownPluginAt(const QString &path)
{
    const QFileInfo folder(QDir::cleanPath(path));
    if (!folder.isDir())
        return fail(Tr::tr("There is no folder at %1.").arg(path));
    EnvironmentSubject subject{.text = folder.filePath(),
                               .title = Tr::tr("the blueprint's plugin '%1'").arg(folder.fileName()),
                               .ownFolder = folder.filePath()};
    // Its code runs where it is, so every copy and edit of it shares one environment until it asks for more.
    if (!packagingFileIn(path).isEmpty() || QFileInfo::exists(path + "/requirements.txt")) {
        QStringList digests;
        for (const QString &file : requirementFilesIn(path))
            digests.append(sha256Of(file));
        subject.key = otherCodeKey("own", digests.join(u' ').toLatin1());
    }
    return subject;
}

Result<EnvironmentSubject> addedPlugin(const QString &name, const QString &version)
{
    Result<QList<LibraryPlugin>> plugins = pluginsNamed(name);
    if (!plugins)
        return plugins.failure();
    plugins->removeIf([&](const LibraryPlugin &plugin) {
        return plugin.builtIn || (!version.isEmpty() && plugin.version != version);
    });
    if (plugins->isEmpty()) {
        return fail(
            Tr::tr(
                "The code of %1 is not in the library. Add its folder, archive, wagon or git URL with 'cyano plugins add'.")
                .arg(version.isEmpty() ? name : name + u' ' + version));
    }
    if (plugins->size() > 1)
        return fail(Tr::tr("Say which version of '%1' you mean: %2.")
                        .arg(name, storedPluginVersions(name).join(u", ")));
    const LibraryPlugin &plugin = plugins->first();
    return EnvironmentSubject{.text = plugin.subject(),
                              .title = plugin.subject(),
                              .key = plugin.codeKey,
                              .address = plugin.codeAddress,
                              .plugin = plugin};
}

} // namespace

Result<EnvironmentSubject> EnvironmentSubject::find(const QString &text)
{
    if (text == commonPackage)
        return EnvironmentSubject{.text = text, .title = text, .key = "common"};
    if (QDir::isAbsolutePath(text))
        return ownPluginAt(text);
    if (isAddress(text)) {
        return EnvironmentSubject{.text = text,
                                  .title = Tr::tr("the plugin at %1").arg(withoutCredentials(text)),
                                  .key = otherCodeKey("address", text.toUtf8()),
                                  .address = text};
    }
    return addedPlugin(text.section(u' ', 0, 0), text.section(u' ', 1));
}

bool EnvironmentSubject::isAddress(const QString &source)
{
    return isUrl(source) || GitSource::parse(source);
}

QString EnvironmentSubject::installCommand() const
{
    static const QRegularExpression special(R"([^\w@%+=:,./-])");
    // Credentials in an address are part of its name, and must be typed.
    QString word = withoutCredentials(text) == text ? text : QStringLiteral("URL");
    if (!plugin && word.contains(special))
        word = u'\'' + word.replace(u'\'', QStringLiteral("'\\''")) + u'\'';
    return "cyano plugins install " + word;
}

} // namespace cyano::library
