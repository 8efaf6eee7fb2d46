#include "core/blueprint/library/importers.h"

#include "core/blueprint/yaml/document.h"

#include <QDir>
#include <QUrl>

namespace cyano::library {

namespace {

constexpr int mostFoldersUp = 3;
constexpr qsizetype mostNearbyFolders = 500;
constexpr qsizetype mostNearbyFiles = 2000;

/// The same for every name of one file.
QString identityOf(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : QDir::cleanPath(file.absoluteFilePath());
}

/// The nearest first.
QStringList foldersNear(const QString &path)
{
    QStringList folders;
    QDir folder = QFileInfo(path).absoluteDir();
    for (int up = 0; up <= mostFoldersUp; ++up) {
        // What lies in a folder such as /tmp may be anybody's.
        const bool isPublic = folder.path() == QDir::tempPath() || folder.isRoot();
        if (isPublic && up > 0)
            break;
        folders.append(folder.path());
        if (isPublic || folder == QDir::home())
            break;
        for (const QString &name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
            folders.append(folder.filePath(name));
        if (folder.exists(".git") || !folder.cdUp())
            break;
    }
    folders.removeDuplicates();
    return folders.mid(0, mostNearbyFolders);
}

QStringList yamlFilesNear(const QString &path)
{
    QStringList files;
    for (const QDir folder : foldersNear(path)) {
        for (const QString &name : folder.entryList({"*.yaml", "*.yml"}, QDir::Files, QDir::Name))
            files.append(folder.filePath(name));
        if (files.size() >= mostNearbyFiles)
            break;
    }
    return files.mid(0, mostNearbyFiles);
}

/// A file that may import another. It is parsed only if it mentions that file's name.
class PossibleImporter
{
public:
    explicit PossibleImporter(SourceFilePtr file) : m_file(std::move(file)) {}

    const QString &path() const { return m_file->path(); }
    bool statesVersion() const { return m_file->text().contains(u"tosca_definitions_version"); }

    bool imports(const QString &other, const QStringList &names)
    {
        if (std::ranges::none_of(names,
                                 [this](const QString &name) { return m_file->text().contains(name); }))
            return false;
        if (!m_imports)
            m_imports = readImports();
        return m_imports->contains(identityOf(other));
    }

private:
    QStringList readImports() const
    {
        const Value sections = yaml::Document::parse(m_file)->value();
        const Value lines = sections["imports"];
        QStringList paths;
        for (const Value &line : lines.list()) {
            const QString written = line.map().size() == 1 ? line.map().at(0).name : line.string();
            QString address = written.section(QStringLiteral("--"), -1);
            if (address.startsWith(u"file:"))
                address = QUrl(address).toLocalFile();
            if (!address.isEmpty())
                paths.append(identityOf(QFileInfo(path()).dir().absoluteFilePath(address)));
        }
        return paths;
    }

    SourceFilePtr m_file;
    std::optional<QStringList> m_imports;
};

} // namespace

QStringList findImporters(const QString &path, const QStringList &openPaths, const ImportOptions &options)
{
    if (path.startsWith(u':'))
        return {};
    QList<PossibleImporter> files;
    QSet<QString> seen{identityOf(path)};
    QMultiHash<QString, QString> linkNames;
    const QStringList nearTarget =
        QFileInfo(path).isSymLink() ? yamlFilesNear(identityOf(path)) : QStringList();
    for (const QString &other : openPaths + yamlFilesNear(path) + nearTarget) {
        if (options.isCancelled && options.isCancelled())
            return {};
        const QString identity = identityOf(other);
        if (const QString name = QFileInfo(other).fileName(); name != QFileInfo(identity).fileName())
            linkNames.insert(identity, name);
        if (other.startsWith(u':') || seen.contains(identity))
            continue;
        seen.insert(identity);
        const SourceFilePtr unsaved = options.unsaved.value(other);
        const Result<SourceFilePtr> file = unsaved ? unsaved : SourceFile::read(other);
        if (file && (*file)->text().contains(u"imports"))
            files.append(PossibleImporter(*file));
    }

    QStringList reached{path};
    QSet<QString> imported;
    for (qsizetype next = 0; next < reached.size(); ++next) {
        const QString include = reached.at(next);
        // A link may give the file another name.
        const QString identity = identityOf(include);
        QStringList names = linkNames.values(identity);
        names << QFileInfo(include).fileName() << QFileInfo(identity).fileName();
        names.removeDuplicates();
        for (PossibleImporter &file : files) {
            if (file.path() == include || !file.imports(include, names))
                continue;
            imported.insert(include);
            if (!reached.contains(file.path()))
                reached.append(file.path());
        }
    }

    QStringList importers;
    for (const PossibleImporter &file : std::as_const(files)) {
        if (reached.contains(file.path()) && !imported.contains(file.path()) && file.statesVersion())
            importers.append(file.path());
    }
    return importers;
}

QList<SourceFilePtr> otherImportersOf(const QStringList &paths, const QString &mainPath,
                                      const QStringList &openPaths, const ImportOptions &options)
{
    QStringList importers;
    for (const QString &path : paths)
        importers += findImporters(path, openPaths, options);
    importers.removeDuplicates();
    QList<SourceFilePtr> files;
    for (const QString &path : std::as_const(importers)) {
        const SourceFilePtr unsaved = options.unsaved.value(path);
        const Result<SourceFilePtr> file = unsaved ? unsaved : SourceFile::read(path);
        if (file && QFileInfo(path) != QFileInfo(mainPath))
            files.append(*file);
    }
    return files;
}

QStringList findScriptOwners(const QString &path, const QStringList &openPaths, const ImportOptions &options)
{
    const QString script = QFileInfo(path).absoluteFilePath();
    QStringList mentioning;
    QStringList above;
    for (const QString &other : openPaths + yamlFilesNear(path)) {
        const SourceFilePtr unsaved = options.unsaved.value(other);
        const Result<SourceFilePtr> file = unsaved ? unsaved : SourceFile::read(other);
        if (!file)
            continue;
        const QString &text = (*file)->text();
        const bool mentions = text.contains(QFileInfo(script).fileName());
        QStringList mains = mentions ? findImporters(other, openPaths, options) : QStringList();
        if (text.contains(u"tosca_definitions_version") && text.contains(u"node_templates"))
            mains.append(other);
        // A script's path starts at the main file's folder, whichever file names it.
        for (const QString &main : std::as_const(mains)) {
            const QString relative = QFileInfo(main).dir().relativeFilePath(script);
            if (mentions && text.contains(relative))
                mentioning.append(main);
            else if (!relative.startsWith(u"../"))
                above.append(main);
        }
    }
    QStringList owners = mentioning.isEmpty() ? above : mentioning;
    owners.removeDuplicates();
    return owners;
}

} // namespace cyano::library
