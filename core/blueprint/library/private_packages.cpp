#include "core/blueprint/library/private_packages.h"

#include "core/base/tr.h"
#include "core/blueprint/library/plugin_environment.h"
#include "core/blueprint/library/storage.h"
#include "core/system/transport/archive.h"

#include <QFile>
#include <QRegularExpression>
#include <QUrl>

namespace cyano::library {

namespace {

const QStringList &knownExclusions()
{
    static const QStringList names{
        "fusion-common", "fusion-mgmtworker", "fusion-agent", "fusion-types", "fusion-manager", "nativeedge",
        "nativeedge-common", "nativeedge-mgmtworker", "nativeedge-agent", "nativeedge-types",
        "nativeedge-plugins-sdk", "nativeedge-utilities-plugins-sdk", "cloudify-types", "cloudify-mgmtworker",
        "mgmtworker",
        // These bring modules that cloudify-common has too.
        "cloudify-plugins-common", "cloudify-rest-client", "cloudify-dsl-parser", "cloudify-script-plugin"};
    return names;
}

/// As an index spells it.
QString normalPackageName(const QString &name)
{
    static const QRegularExpression separators("[-_.]+");
    return name.toLower().replace(separators, "-");
}

QStringList exclusionsIn(const QStringList &paths, const QString &own)
{
    static const QRegularExpression family(R"((?<![\w-])(?:fusion|nativeedge)(?:[-_.]+[a-z0-9]+)+)",
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    for (const QString &path : paths) {
        QFile file(path);
        const QString text = file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll()) : QString();
        for (const QRegularExpressionMatch &match : family.globalMatch(text))
            names.append(normalPackageName(match.captured()));
    }
    names.removeAll(normalPackageName(own));
    names += knownExclusions();
    names.removeDuplicates();
    return names;
}

/// Gives the path of a wheel of that name, with nothing in it.
Result<QString> writeEmptyWheel(const QString &name, const QString &folder)
{
    const QString stem = QString(name).replace(u'-', u'_') + "-0";
    const QString content = folder + u'/' + stem;
    const Files files{{"METADATA", "Metadata-Version: 2.1\nName: " + name.toUtf8() + "\nVersion: 0\n"},
                      {"WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"},
                      {"RECORD", ""}};
    for (const auto &[file, bytes] : files.asKeyValueRange()) {
        if (const Result<> written = writeBytes(content + u'/' + file, bytes); !written)
            return written.failure();
    }
    if (const Result<> packed = transport::writeArchive(content + ".zip", content, stem + ".dist-info");
        !packed)
        return packed.failure();
    const QString wheel = content + "-py3-none-any.whl";
    if (!QFile::rename(content + ".zip", wheel))
        return fail(Tr::tr("%1 cannot be written.").arg(wheel));
    return wheel;
}

} // namespace

bool isNeverInstalled(const QString &package)
{
    const QString name = normalPackageName(package);
    return name == commonPackage || knownExclusions().contains(name) || name.startsWith(u"fusion-")
           || name.startsWith(u"nativeedge-");
}

QString commonRequirement()
{
    // The release before differs only in its fixes, and serves where an index lacks ours.
    return commonPackage + "[dispatcher]>=7.0.4,<=" + commonVersion;
}

QString uvPath(const QString &path)
{
    return QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded);
}

Result<QStringList> excludePrivatePackages(const QStringList &mentioning, const QString &own,
                                           const QString &folder)
{
    // An override takes the place of every requirement of its name, but does not reach a build's own
    // environment. There, a constraint sends uv to an empty wheel.
    QStringList overrides{commonRequirement()};
    QStringList forBuilds;
    for (const QString &name : exclusionsIn(mentioning, own)) {
        const Result<QString> wheel = writeEmptyWheel(name, folder + "/empty");
        if (!wheel)
            return wheel.failure();
        overrides.append(name + "; sys_platform == 'never'");
        forBuilds.append(name + " @ " + uvPath(*wheel));
    }
    QStringList options;
    for (const auto &[option, lines] :
         {std::pair(QString("overrides"), overrides), std::pair(QString("build-constraints"), forBuilds)}) {
        const QString path = folder + u'/' + option + ".txt";
        if (const Result<> written = writeBytes(path, lines.join(u'\n').toUtf8()); !written)
            return written.failure();
        options += {"--" + option, uvPath(path)};
    }
    return options;
}

} // namespace cyano::library
