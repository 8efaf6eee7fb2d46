#include "ui/common/canvas/blueprint_entries.h"

#include "core/base/tr.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/system/transport/archive.h"

#include <QDir>
#include <QTemporaryDir>

namespace cyano::ui {

namespace {

/// A blueprint may lie loose in a folder as large as someone's home.
constexpr qsizetype mostFolders = 200;
constexpr qsizetype mostFiles = 200;
constexpr qint64 largestListed = 1024 * 1024;

const QStringList yamlNames{"*.yaml", "*.yml"};

/// Null unless the file could be deployed by itself.
Value blueprintAt(const QString &path)
{
    const Result<SourceFilePtr> file = SourceFile::read(path);
    if (!file || !(*file)->text().contains(u"tosca_definitions_version"))
        return {};
    const Value root = yaml::Document::parse(*file)->value();
    return root.contains("tosca_definitions_version") && root.contains("node_templates") ? root : Value();
}

TypeEntry entryOfChild(const dsl::ChildReference &child, const QString &place, const Value &blueprint)
{
    const bool isInLibrary = child.archive.isEmpty();
    const bool isPlainName = child.mainFile == u"blueprint.yaml" && child.archive != u".";
    return {.type = isInLibrary ? QString("blueprint:" + child.id) : place,
            .title = isInLibrary   ? child.id
                     : isPlainName ? child.archive
                                   : place,
            .source = isInLibrary ? Tr::tr("Library blueprints") : Tr::tr("Blueprints in this folder"),
            .description = blueprint["description"].string().simplified(),
            .glyph = theme::glyphForType({dsl::names::component}),
            .kind = TypeEntry::Kind::Deployments,
            .child = child};
}

TypeEntry entryOfFile(const QDir &top, const QFileInfo &file, const Value &blueprint)
{
    const QString place = top.relativeFilePath(file.filePath());
    return entryOfChild({.archive = QFileInfo(place).path(), .mainFile = file.fileName()}, place, blueprint);
}

Result<QFileInfo> mainFileInFolder(const QString &folder, const QString &shown)
{
    QFileInfoList files = QDir(folder).entryInfoList(yamlNames, QDir::Files, QDir::Name);
    files.removeIf([](const QFileInfo &file) { return blueprintAt(file.filePath()).isNull(); });
    const auto usual = std::ranges::find(files, QString("blueprint.yaml"), &QFileInfo::fileName);
    if (files.isEmpty())
        return fail(Tr::tr("%1 holds no blueprint.").arg(shown));
    return usual == files.end() ? files.first() : *usual;
}

} // namespace

QList<TypeEntry> blueprintEntries(const QString &parentPath)
{
    const QDir top = QFileInfo(parentPath).dir();
    QList<TypeEntry> entries;
    QFileInfoList folders{QFileInfo(top.path())};
    qsizetype filesRead = 0;
    for (qsizetype next = 0; next < std::min(folders.size(), mostFolders); ++next) {
        const QDir folder(folders[next].filePath());
        for (const QFileInfo &file : folder.entryInfoList(yamlNames, QDir::Files, QDir::Name)) {
            if (file.filePath() == parentPath || file.size() > largestListed || ++filesRead > mostFiles)
                continue;
            if (const Value blueprint = blueprintAt(file.filePath()); !blueprint.isNull())
                entries.append(entryOfFile(top, file, blueprint));
        }
        folders += folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name);
    }
    const auto listed = library::listBlueprints();
    for (const library::LibraryBlueprint &each : listed ? *listed : QList<library::LibraryBlueprint>()) {
        if (each.path != parentPath)
            entries.append(entryOfChild({.id = each.id}, {}, blueprintAt(each.path)));
    }
    return entries;
}

bool liesBeside(const QString &parentPath, const QString &path)
{
    const QString clean = QDir::cleanPath(path);
    return clean != parentPath && clean.startsWith(QFileInfo(parentPath).path() + u'/');
}

Result<TypeEntry> blueprintEntryAt(const QString &parentPath, const QString &path)
{
    const QDir top = QFileInfo(parentPath).dir();
    const QFileInfo given(QDir::cleanPath(path));
    const QString place = top.relativeFilePath(given.filePath());
    if (given.isFile() && transport::isArchive(given.filePath())) {
        const QTemporaryDir scratch;
        const auto isYaml = [](const QString &name) {
            return QDir::match(yamlNames, QFileInfo(name).fileName());
        };
        if (!scratch.isValid())
            return fail(Tr::tr("No temporary folder can be made: %1.").arg(scratch.errorString()));
        const Result<> unpacked = transport::extractArchive(given.filePath(), scratch.path(), {}, isYaml);
        const Result<QFileInfo> main =
            unpacked ? mainFileInFolder(transport::unwrappedFolder(scratch.path()), place)
                     : unpacked.failure();
        if (!main)
            return main.failure();
        return entryOfChild({.archive = place, .mainFile = main->fileName()}, place,
                            blueprintAt(main->filePath()));
    }
    const Result<QFileInfo> main = given.isDir() ? mainFileInFolder(given.filePath(), place) : given;
    if (!main)
        return main.failure();
    const Value blueprint = blueprintAt(main->filePath());
    if (blueprint.isNull())
        return fail(Tr::tr("%1 is not a blueprint with nodes, so it cannot be a Component.").arg(place));
    return entryOfFile(top, *main, blueprint);
}

} // namespace cyano::ui
