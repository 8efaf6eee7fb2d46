#include "ui/common/document/recovery.h"

#include "core/base/home.h"
#include "core/blueprint/edit/saving.h"
#include "ui/common/document/document.h"
#include "ui/common/document/edit_command.h"
#include "ui/common/document/workspace.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QPointer>
#include <QUndoStack>
#include <QUuid>

namespace cyano::ui {

namespace {

constexpr int formatVersion = 1;
/// The most work that a crash can lose.
constexpr int copyDelayMs = 500;

QDir recoveryRoot()
{
    return homePath() + "/recovery";
}

QString digest(const QString &text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex());
}

std::unique_ptr<QLockFile> lockFolder(const QDir &folder)
{
    auto lock = std::make_unique<QLockFile>(folder.filePath("lock"));
    // Only a dead owner makes it stale, never its age.
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

Result<> writeText(const QString &path, const QByteArray &utf8)
{
    return edit::saveFile(SourceFile(path, QString::fromUtf8(utf8), false), path);
}

void removeCopy(const QString &path)
{
    QFile::remove(path);
    QFile::remove(layout::sidecarPath(path));
}

} // namespace

Recovery::Recovery(Workspace *workspace, QObject *parent)
    : QObject(parent),
      m_workspace(workspace),
      m_folder(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128)))
{
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(copyDelayMs);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::writeCopies);
    connect(workspace, &Workspace::opened, this, &Recovery::follow);
    connect(workspace, &Workspace::aboutToClose, this, [this](TextDocument *document) {
        document->disconnect(this);
        document->undoStack()->disconnect(this);
        m_stale.remove(document);
        dropCopy(document);
    });
}

Recovery::~Recovery()
{
    writeCopies();
    m_writer.waitForDone();
    m_lock.reset();
    recoveryRoot().rmdir(m_folder.path());
}

void Recovery::follow(TextDocument *document)
{
    const auto markStale = [this, document] {
        m_stale.insert(document);
        // Not restarted, or unbroken typing would never be copied.
        if (!m_timer.isActive())
            m_timer.start();
    };
    connect(document->undoStack(), &QUndoStack::indexChanged, this, markStale);
    connect(document, &TextDocument::modifiedChanged, this, markStale);
}

QString Recovery::copyPath(const TextDocument *document) const
{
    return m_folder.filePath(QStringLiteral("%1.json").arg(quintptr(document), 0, 16));
}

Result<> Recovery::ensureFolder()
{
    if (m_lock)
        return {};
    if (const Result<QString> home = ensureHome(); !home)
        return home.failure();
    if (m_folder.mkpath("."))
        m_lock = lockFolder(m_folder);
    if (m_lock)
        return {};
    return fail(tr("%1 cannot be written to.").arg(m_folder.path()));
}

void Recovery::dropCopy(const TextDocument *document)
{
    m_writer.start([path = copyPath(document)] { removeCopy(path); });
}

void Recovery::writeCopies()
{
    const auto report = [this](const Result<> &written) {
        if (!written)
            emit failed(tr("Unsaved edits would not survive a crash. %1").arg(written.error()));
    };
    for (const TextDocument *document : std::exchange(m_stale, {})) {
        if (!document->isModified()) {
            dropCopy(document);
            continue;
        }
        report(ensureFolder());
        if (!m_lock)
            return;
        const auto *blueprint = qobject_cast<const Document *>(document);
        const Document *owner = blueprint ? blueprint : m_workspace->ownerOf(document);
        m_writer.start([report, path = copyPath(document), file = document->file(),
                        saved = document->savedFile(), ownerPath = owner ? owner->path() : document->path(),
                        arrangement = blueprint ? blueprint->arrangement() : layout::Arrangement()] {
            const QJsonObject copy{{"version", formatVersion},   {"path", file->path()},
                                   {"blueprint", ownerPath},     {"savedDigest", digest(saved->text())},
                                   {"savedText", saved->text()}, {"text", file->text()}};
            const Result<> positions = writeText(layout::sidecarPath(path), arrangement.toBytes());
            report(positions ? writeText(path, QJsonDocument(copy).toJson()) : positions);
        });
    }
}

QList<Recovery::Restored> Recovery::restore()
{
    QList<Restored> all;
    for (const QFileInfo &entry :
         recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QDir folder(entry.filePath());
        std::shared_ptr<QLockFile> lock = lockFolder(folder);
        if (!lock)
            continue;
        QStringList taken;
        for (const QFileInfo &copy : folder.entryInfoList({"*.json"}, QDir::Files)) {
            if (const Result<Restored> restored = restoreCopy(copy.filePath())) {
                all.append(*restored);
                taken.append(copy.filePath());
            } else {
                emit failed(restored.error());
            }
        }
        // The old copies go only once this process has its own.
        writeCopies();
        m_writer.start([taken = m_lock ? taken : QStringList(), path = folder.path(), lock] {
            std::ranges::for_each(taken, removeCopy);
            lock->unlock();
            QDir().rmdir(path);
        });
    }
    return all;
}

Result<Recovery::Restored> Recovery::restoreCopy(const QString &copyPath)
{
    QFile file(copyPath);
    const QJsonObject copy =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    const QString path = copy[u"path"].toString();
    if (copy[u"version"].toInt() > formatVersion)
        return fail(tr("The unsaved edits in %1 need a newer version of Cyanotype.").arg(copyPath));
    if (path.isEmpty() || !copy[u"text"].isString())
        return fail(tr("The unsaved edits in %1 cannot be read.").arg(copyPath));
    if (const TextDocument *open = m_workspace->find(path); open && open->isModified())
        return fail(tr("Older unsaved edits to %1 remain in %2.").arg(path, copyPath));

    const QString ownerPath = copy[u"blueprint"].toString();
    const Result<Document *> owner = m_workspace->openBlueprint(ownerPath);
    auto *blueprint = owner ? *owner : static_cast<Document *>(m_workspace->openMissing(ownerPath, true));
    m_workspace->setActive(blueprint);
    const Result<TextDocument *> opened = m_workspace->openText(path);
    TextDocument *document = opened ? *opened : m_workspace->openMissing(path, false);

    const bool changedOnDisk = digest(document->savedFile()->text()) != copy[u"savedDigest"].toString();
    // Edits of a file that is read-only by now come back too, and can be saved elsewhere.
    const bool isReadOnly = document->isReadOnly();
    document->setReadOnly(false);
    const Result<> applied = document->replaceText(tr("Recover Edits"), copy[u"text"].toString());
    document->setReadOnly(isReadOnly);
    if (!applied)
        return applied.failure();
    if (changedOnDisk && document->isModified() && !isReadOnly && QFileInfo::exists(path)) {
        // For a copy that has only the digest, any text but the one on disk makes Save ask.
        const QString unlikeDisk = document->savedFile()->text() + u'\n';
        EditCommand::markAsEditsOf(document, copy[u"savedText"].toString(unlikeDisk));
    }
    if (document == blueprint)
        restorePositions(blueprint, copyPath);
    return Restored{document, changedOnDisk};
}

void Recovery::restorePositions(Document *blueprint, const QString &copyPath)
{
    // The writer reads them, since it goes on to remove the copy.
    m_writer.start([this, copyPath, open = QPointer(blueprint), step = blueprint->undoStack()->index()] {
        QMetaObject::invokeMethod(this, [open, step, positions = layout::readSidecar(copyPath)] {
            if (!open || !positions)
                return;
            open->run(
                {.title = tr("Recover Edits"),
                 .arrange = [saved = *positions](layout::Arrangement &arrangement) { arrangement = saved; },
                 .joinsPrevious = open->isModified() && open->undoStack()->index() == step});
        });
    });
}

} // namespace cyano::ui
