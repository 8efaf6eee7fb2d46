#include "core/blueprint/library/plugin_code.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/blueprint/library/addresses.h"
#include "core/blueprint/library/plugin_git.h"
#include "core/blueprint/library/plugin_package.h"
#include "core/blueprint/library/private_packages.h"
#include "core/blueprint/library/storage.h"
#include "core/blueprint/library/tool_run.h"
#include "core/blueprint/library/wagon_cache.h"
#include "core/system/platform/real_path.h"
#include "core/system/transport/archive.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSysInfo>

#include <algorithm>

namespace cyano::library {

namespace {

Result<> copyCodeFile(const QString &from, const QString &to)
{
    QDir().mkpath(QFileInfo(to).path());
    QFile file(from);
    if (!file.copy(to))
        return fail(Tr::tr("%1 cannot be copied to %2: %3.").arg(from, to, file.errorString()));
    QFile::setPermissions(to, QFile::permissions(to) | QFile::WriteOwner);
    return {};
}

class SourceCopier
{
public:
    explicit SourceCopier(const QString &root) : m_root(platform::realPath(QFileInfo(root))) {}

    QStringList outsiders;

    Result<> copy(const QString &from, const QString &to)
    {
        QDir().mkpath(to);
        m_open.append(platform::realPath(QFileInfo(from)));
        for (const QFileInfo &entry :
             QDir(from).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
            const QString real = platform::realPath(entry);
            if (isLeftByTool(entry) || m_open.contains(real) || real == m_home)
                continue;
            if (!real.startsWith(m_root + u'/')) {
                outsiders.append(entry.fileName());
                continue;
            }
            m_room.maxBytes -= entry.size();
            if (--m_room.maxEntries < 0 || m_room.maxBytes < 0)
                return fail(Tr::tr("%1 holds more than 1 GB or 100,000 files.").arg(m_root));
            const QString target = to + u'/' + entry.fileName();
            if (const Result<> copied = entry.isDir() ? copy(real, target) : copyCodeFile(real, target);
                !copied)
                return copied;
        }
        m_open.removeLast();
        return {};
    }

private:
    bool isLeftByTool(const QFileInfo &entry) const
    {
        static const QStringList names{".git",        ".hg",           ".svn",       ".tox",
                                       ".mypy_cache", ".pytest_cache", "__pycache__"};
        return names.contains(entry.fileName()) || entry.suffix() == u"egg-info"
               || QFileInfo::exists(entry.filePath() + "/pyvenv.cfg")
               || (entry.fileName() == u"build" && QFileInfo::exists(entry.filePath() + "/lib")
                   && m_open.size() == 1);
    }

    QString m_root;
    QString m_home = QFileInfo(homePath()).canonicalFilePath();
    QStringList m_open;
    transport::ArchiveLimits m_room;
};

/// The nearest folder at or above the YAML's that is a package, or else that holds a mapped module.
QString sourceFolderIn(const QString &root, const QStringList &functions)
{
    QStringList folders;
    for (QString folder = folderWithYaml(root); folder.size() > root.size();
         folder = QFileInfo(folder).path())
        folders.append(folder);
    folders.append(root);
    for (const QString &folder : std::as_const(folders)) {
        if (!packagingFileIn(folder).isEmpty())
            return folder;
    }
    for (const QString &folder : std::as_const(folders)) {
        for (const QString &path : importPathsIn(folder)) {
            if (std::ranges::any_of(functions, [&](const QString &function) {
                    const QString module = path + u'/' + function.section(u'.', 0, 0);
                    return function.contains(u'.')
                           && (QFileInfo(module).isDir() || QFileInfo::exists(module + ".py"));
                }))
                return folder;
        }
    }
    return {};
}

QStringList notesOnSubmodules(const QString &source)
{
    static const QRegularExpression declared(R"(^\s*path\s*=\s*(.*\S))", QRegularExpression::MultilineOption);
    QStringList notes;
    const Result<SourceFilePtr> file = SourceFile::read(source + "/.gitmodules");
    for (const QRegularExpressionMatch &path : declared.globalMatch(file ? (*file)->text() : QString())) {
        if (!unusedByCode().contains(path.captured(1).section(u'/', 0, 0))
            && QDir(source + u'/' + path.captured(1)).isEmpty()) {
            notes.append(
                Tr::tr("Its git submodule %1 is missing, so some operations may fail. Add the plugin "
                       "from its git URL or its wagon to get all of it.")
                    .arg(path.captured(1)));
        }
    }
    return notes;
}

bool isPureWheel(const QString &name)
{
    static const QRegularExpression tags(R"(py3\d*-none-any\.whl\z)");
    return name.contains(tags);
}

bool wheelSuits(const QString &name)
{
    static const QRegularExpression tags(
        R"(-(?:cp311-cp311|cp3(?:\d|1[01])-abi3|(?:py2\.)?py3-none)-(?:many)?linux[^-]*_)"
        + QSysInfo::currentCpuArchitecture().replace("arm64", "aarch64") + R"(\.whl\z)");
    return isPureWheel(name) || name.contains(tags);
}

Result<> gatherWheel(const QString &wheel, const QString &folder)
{
    const Result<> copied = copyCodeFile(wheel, folder + "/own/" + QFileInfo(wheel).fileName());
    return copied ? transport::extractArchive(wheel, folder + "/source") : copied;
}

Result<QStringList> gatherWagon(const Package &wagon, const Value &metadata, const QString &folder)
{
    const QFileInfo own(wheelOf(wagon, metadata));
    if (!own.exists())
        return fail(Tr::tr("The wagon has no wheel of %1.").arg(metadata["package_name"].string()));
    if (!wheelSuits(own.fileName())) {
        return fail(Tr::tr("The wagon's wheel %1 is not for Python 3.11 on this machine. Add the plugin's "
                           "manylinux-py311 wagon, or its source.")
                        .arg(own.fileName()));
    }
    if (const Result<> gathered = gatherWheel(own.filePath(), folder); !gathered)
        return gathered.failure();

    QStringList wheels = own.dir().entryList({"*.whl"}, QDir::Files);
    QStringList leftOut;
    for (const QString &name : std::as_const(wheels)) {
        if (const QString package = name.section(u'-', 0, 0); isNeverInstalled(package))
            leftOut.append(package);
    }
    if (const Result<> written = writeBytes(folder + "/left-out", leftOut.join(u'\n').toUtf8()); !written)
        return written.failure();
    wheels.removeIf([&](const QString &name) {
        return name == own.fileName() || leftOut.contains(name.section(u'-', 0, 0));
    });
    // An older Python's pure wheels do not suit either: some are backports that would hide the standard
    // library.
    const ValueList &pythons = metadata["supported_python_versions"].list();
    const bool suits =
        std::ranges::all_of(wheels, wheelSuits) && (pythons.isEmpty() || pythons.contains(Value("py311")));
    for (const QString &name : std::as_const(wheels)) {
        if (!suits && !isPureWheel(name))
            continue;
        if (const Result<> copied = copyCodeFile(
                own.dir().filePath(name), folder + QLatin1String(suits ? "/wheels/" : "/spare/") + name);
            !copied)
            return copied.failure();
    }
    if (suits)
        return QStringList();
    return QStringList{
        Tr::tr("The wagon was not built for Python 3.11 on this machine, so the libraries that "
               "the plugin needs come from the package index instead.")};
}

QByteArray digestOfFolder(const QString &folder)
{
    QStringList lines;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        lines.append(path.mid(folder.size()) + u' ' + sha256Of(path));
    }
    lines.sort();
    return lines.isEmpty() ? QByteArray()
                           : QCryptographicHash::hash(lines.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
}

Result<QStringList> layOutCode(const Package &package, const QStringList &functions, const QString &folder)
{
    if (const Value wagon = wagonMetadata(package); !wagon.isNull())
        return gatherWagon(package, wagon, folder);
    const QString &archive = package.archivePath();
    if (archive.endsWith(u".whl")) {
        const Result<> gathered = gatherWheel(archive, folder);
        return gathered ? Result<QStringList>(QStringList()) : gathered.failure();
    }
    QString root = package.folder();
    // The package may have unpacked only its YAML.
    if (!archive.isEmpty()) {
        if (const Result<> unpacked = transport::extractArchive(archive, folder + ".unpacked"); !unpacked)
            return unpacked.failure();
        root = transport::unwrappedFolder(folder + ".unpacked");
    }
    const QString source = root.isEmpty() ? root : sourceFolderIn(root, functions);
    if (source.isEmpty())
        return QStringList();
    Result<QStringList> notes = copySource(source, folder + "/source");
    if (notes)
        *notes += notesOnSubmodules(source);
    return notes;
}

} // namespace

Result<GatheredCode> gatherCode(const Package &package, const QStringList &functions, const QString &folder)
{
    const Result<QStringList> notes = layOutCode(package, functions, folder);
    if (!notes)
        return notes.failure();
    return GatheredCode{digestOfFolder(folder), *notes};
}

Result<QStringList> copySource(const QString &from, const QString &to)
{
    SourceCopier copier(from);
    if (const Result<> copied = copier.copy(from, to); !copied)
        return copied.failure();
    if (copier.outsiders.isEmpty())
        return QStringList();
    return QStringList{Tr::tr("These links lead out of the plugin's folder, and were left out: %1.")
                           .arg(copier.outsiders.join(u", "))};
}

Result<Package> fetchChecked(const QString &address, const QString &sha256, const InstallOptions &options)
{
    if (const QString kept = cachedWagon(sha256); !kept.isEmpty()) {
        options.report(
            Tr::tr("Using the copy of %1 that was downloaded earlier").arg(withoutCredentials(address)));
        return Package::open(kept, {.isCancelled = options.isCancelled});
    }
    if (isUrl(address) && !options.offline)
        options.report(Tr::tr("Downloading %1").arg(withoutCredentials(address)));
    Result<Package> package = Package::open(
        address, {.offline = options.offline, .isCancelled = options.isCancelled, .archiveSha256 = sha256});
    if (options.wasCancelled())
        return installCancelled();
    if (package && package->archivePath().isEmpty())
        return fail(Tr::tr("%1 is not an archive.").arg(package->source()));
    return package;
}

QString packagingFileIn(const QString &source)
{
    if (QFileInfo::exists(source + "/setup.py"))
        return source + "/setup.py";
    // Many a pyproject.toml only configures a linter.
    const Result<SourceFilePtr> project = SourceFile::read(source + "/pyproject.toml");
    const bool isPackage =
        project
        && ((*project)->text().contains(u"[project]") || (*project)->text().contains(u"[build-system]"));
    return isPackage ? source + "/pyproject.toml" : QString();
}

QStringList requirementFilesIn(const QString &source)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(source).entryInfoList(
             {"setup.py", "setup.cfg", "pyproject.toml", "requirements*.txt"}, QDir::Files))
        paths.append(file.filePath());
    return paths;
}

QStringList importPathsIn(const QString &source)
{
    const bool hasSrcLayout =
        QFileInfo(source + "/src").isDir() && !QFileInfo::exists(source + "/src/__init__.py");
    return hasSrcLayout ? QStringList{source, source + "/src"} : QStringList{source};
}

} // namespace cyano::library
