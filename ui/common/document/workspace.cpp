#include "ui/common/document/workspace.h"

#include "core/blueprint/dsl/built_in_files.h"
#include "core/blueprint/dsl/components.h"
#include "core/blueprint/library/copies.h"
#include "ui/common/document/document.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileSystemWatcher>
#include <QTimer>

namespace cyano::ui {

namespace {

/// Editors and version control write in several moves, so the disk is read once it has been quiet this long.
constexpr int settleMs = 100;

bool isBuiltIn(const QString &path)
{
    return path.startsWith(u':');
}

bool isSameFile(const QString &a, const QString &b)
{
    return a == b || (QFileInfo::exists(a) && QFileInfo(a) == QFileInfo(b));
}

Result<SourceFilePtr> readNamingFile(const QString &path)
{
    const Result<SourceFilePtr> file = dsl::readAnyFile(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (!file)
        return fail(QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), file.error()));
    return file;
}

/// These are not among a blueprint's files: only its errors tell of them.
QStringList failedImportsOf(const Document &document)
{
    QStringList paths;
    for (const Diagnostic &problem : document.diagnostics()) {
        if (problem.severity != Severity::Error || !problem.range.isValid())
            continue;
        paths.append(problem.range.path());
        if (problem.code.contains(u"import") && !problem.subject.isEmpty())
            paths.append(QDir::cleanPath(QFileInfo(problem.range.path()).dir().filePath(problem.subject)));
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace

Workspace::Workspace(library::ImportOptions options, const QString &programFolder)
    : m_options(std::move(options)),
      m_programFolder(programFolder.isEmpty() ? QCoreApplication::applicationDirPath() : programFolder),
      m_watcher(new QFileSystemWatcher(this)),
      m_settled(new QTimer(this))
{
    m_settled->setSingleShot(true);
    m_settled->setInterval(settleMs);
    const auto touch = [this](const QString &path) {
        m_touched.insert(path);
        m_settled->start();
    };
    connect(m_watcher, &QFileSystemWatcher::fileChanged, this, touch);
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, touch);
    connect(m_settled, &QTimer::timeout, this, &Workspace::checkDisk);
}

Workspace::~Workspace() = default;

library::ImportOptions Workspace::importOptions() const
{
    library::ImportOptions options = m_options;
    for (const TextDocument *document : m_documents) {
        if (document->isModified())
            options.unsaved.insert(document->path(), document->file());
    }
    return options;
}

TextDocument *Workspace::find(const QString &path) const
{
    const auto found = std::ranges::find_if(
        m_documents, [&](const TextDocument *document) { return isSameFile(document->path(), path); });
    return found == m_documents.end() ? nullptr : *found;
}

Result<Document *> Workspace::openBlueprint(const QString &path)
{
    TextDocument *plain = find(path);
    if (auto *open = qobject_cast<Document *>(plain))
        return open;
    const Result<SourceFilePtr> file = plain ? plain->savedFile() : readNamingFile(path);
    if (!file)
        return file.failure();
    auto *document = new Document(*file, this);
    if (plain) {
        // It was open as an import, and brings its unsaved edits along.
        std::ignore = document->replaceText(tr("Typing"), plain->text());
        close(plain);
    }
    adopt(document);
    return document;
}

Result<TextDocument *> Workspace::openText(const QString &path)
{
    if (TextDocument *open = find(path))
        return open;
    const Result<SourceFilePtr> file = readNamingFile(path);
    if (!file)
        return file.failure();
    auto *document = new TextDocument(*file, this);
    adopt(document);
    return document;
}

TextDocument *Workspace::openMissing(const QString &path, bool isBlueprint)
{
    const SourceFilePtr empty = SourceFile::fromText(path, {});
    TextDocument *document = isBlueprint ? new Document(empty, this) : new TextDocument(empty, this);
    adopt(document);
    document->checkDisk();
    return document;
}

void Workspace::setActive(Document *document)
{
    if (std::exchange(m_active, document) != document)
        emit activeChanged(document);
}

QList<Document *> Workspace::blueprints() const
{
    QList<Document *> blueprints;
    for (TextDocument *open : m_documents) {
        if (auto *document = qobject_cast<Document *>(open))
            blueprints.append(document);
    }
    return blueprints;
}

QList<TextDocument *> Workspace::companionsOf(const Document *blueprint) const
{
    QList<TextDocument *> companions = m_documents;
    companions.removeIf([&](const TextDocument *open) { return ownerOf(open) != blueprint; });
    return companions;
}

void Workspace::adopt(TextDocument *document)
{
    document->setReadOnly(library::keptCopyAt(document->path()).has_value());
    m_documents.append(document);
    if (const auto *blueprint = qobject_cast<Document *>(document))
        connect(blueprint, &Document::snapshotChanged, this, &Workspace::watchFiles);
    else
        m_owners.insert(document, m_active);
    connect(document, &TextDocument::edited, this, [this, document] { recompileUsersOf(document->path()); });
    connect(document, &TextDocument::pathChanged, this, &Workspace::watchFiles);
    watchFiles();
    emit opened(document);
}

void Workspace::close(TextDocument *document)
{
    if (!m_documents.removeOne(document))
        return;
    m_owners.remove(document);
    if (const auto *blueprint = qobject_cast<Document *>(document)) {
        for (TextDocument *companion : companionsOf(blueprint))
            close(companion);
        if (blueprint == m_active)
            setActive(blueprints().isEmpty() ? nullptr : blueprints().last());
    }
    emit aboutToClose(document);
    if (document->isModified())
        recompileUsersOf(document->path());
    document->deleteLater();
    watchFiles();
}

Result<TextDocument *> Workspace::applyFix(const QuickFix &fix)
{
    const Result<TextDocument *> document = openText(fix.file->path());
    if (!document)
        return document;
    if ((*document)->text() != fix.file->text())
        return fail(tr("%1 has changed since this fix was offered.").arg((*document)->fileName()));
    if (const Result<> applied = (*document)->apply(fix.title, fix.edits); !applied)
        return applied.failure();
    return document;
}

void Workspace::importsChanged()
{
    for (Document *document : blueprints())
        document->recompile();
    emit libraryChanged();
}

void Workspace::recompileUsersOf(const QString &path)
{
    const auto isThatFile = [&](const dsl::BlueprintFile &file) {
        return file.isOwn ? isSameFile(file.document->file()->path(), path)
                          : file.document->file()->path() == path;
    };
    const auto isThatOrBelow = [&](const QString &other) {
        return other == path || other.startsWith(path + u'/');
    };
    for (Document *document : blueprints()) {
        if (document->path() == path)
            continue;
        // What a blueprint lacks may be the very file that has changed.
        if (!document->blueprint()->isValid() || std::ranges::any_of(document->blueprint()->files, isThatFile)
            || std::ranges::any_of(dsl::filesOfChildren(*document->blueprint()), isThatOrBelow))
            document->recompile();
    }
}

void Workspace::watchFiles()
{
    QSet<QString> wanted;
    const auto want = [&](const QString &path) {
        // A file that is replaced or restored is seen only by watching its folder.
        if (!isBuiltIn(path))
            wanted << path << QFileInfo(path).path();
    };
    for (const TextDocument *open : std::as_const(m_documents)) {
        want(open->path());
        if (const auto *document = qobject_cast<const Document *>(open)) {
            for (const dsl::BlueprintFile &file : document->blueprint()->files)
                want(file.document->file()->path());
            for (const QString &path : failedImportsOf(*document))
                want(path);
            for (const QString &path : dsl::filesOfChildren(*document->blueprint()))
                want(path);
        }
    }
    for (const QString &watched : m_watcher->files() + m_watcher->directories()) {
        if (!wanted.remove(watched))
            m_watcher->removePath(watched);
    }
    for (const QString &path : std::as_const(wanted)) {
        if (QFileInfo::exists(path))
            m_watcher->addPath(path);
    }
}

void Workspace::checkDisk()
{
    watchFiles();
    for (TextDocument *document : QList(m_documents))
        document->checkDisk();
    for (const QString &path : std::exchange(m_touched, {}))
        recompileUsersOf(path);
    emit diskChanged();
}

} // namespace cyano::ui
