#include "ui/common/document/document.h"

#include "core/base/threads.h"
#include "core/blueprint/edit/saving.h"
#include "core/blueprint/library/copies.h"
#include "ui/common/document/change_runner.h"
#include "ui/common/document/snapshot_maker.h"
#include "ui/common/document/workspace.h"

#include <QDir>
#include <QGuiApplication>

namespace cyano::ui {

namespace {

dsl::BlueprintPtr emptyBlueprint(const QString &path)
{
    auto blueprint = std::make_shared<dsl::Blueprint>();
    blueprint->files.append({yaml::Document::unparsed(SourceFile::fromText(path, {}))});
    return blueprint;
}

} // namespace

Document::Document(SourceFilePtr file, Workspace *workspace)
    : TextDocument(std::move(file), workspace),
      m_workspace(workspace),
      m_latest(emptyBlueprint(path())),
      m_lastGood(m_latest),
      m_layout(std::make_shared<layout::Layout>())
{
    m_maker = new SnapshotMaker(
        {m_latest, m_lastGood, m_layout},
        [this] {
            return SnapshotMaker::Sources{this->file(), m_workspace->importOptions(), m_arrangement, m_opened,
                                          m_lens};
        },
        this);
    m_runner = new ChangeRunner(this);
    connect(m_maker, &SnapshotMaker::finished, this, &Document::takeSnapshot);
    connect(this, &TextDocument::edited, this, &Document::recompile);
    connect(this, &TextDocument::pathChanged, this, &Document::recompile);
    // A save must know whether the positions on disk may be replaced. What another program wrote there is
    // parsed ahead of it.
    const auto readAhead = [this] {
        if (m_sidecar && isModified())
            runInBackground(
                this, [path = path(), known = m_sidecar] { return readSidecar(path, known); },
                [this](const Sidecar &read) { m_sidecar = read; });
    };
    connect(this, &TextDocument::modifiedChanged, this, readAhead);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, readAhead);
    if (QFileInfo::exists(layout::sidecarPath(path())))
        runInBackground(
            this, [path = path()] { return readSidecar(path); },
            [this](const Sidecar &read) { takeSidecar(read); });
    else
        takeSidecar({{}, layout::Arrangement()});
}

Document::~Document() = default;

Document::Sidecar Document::readSidecar(const QString &blueprintPath, const std::optional<Sidecar> &known)
{
    QFile file(layout::sidecarPath(blueprintPath));
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(maxFileBytes) : QByteArray();
    return known && !bytes.isEmpty() && bytes == known->bytes
               ? *known
               : Sidecar{bytes, layout::readSidecar(blueprintPath)};
}

void Document::takeSidecar(const Sidecar &sidecar)
{
    m_sidecar = sidecar;
    if (sidecar.arrangement)
        m_arrangement = *sidecar.arrangement;
    else
        m_sidecarError = sidecar.arrangement.error();
    recompile();
    m_runner->runWaiting();
}

bool Document::isCurrent() const
{
    return m_sidecar && m_maker->isIdle() && !isChanging();
}

void Document::recompile()
{
    if (m_sidecar)
        m_maker->requestCompile();
}

void Document::setFindings(const Diagnostics &findings)
{
    m_findings = findings;
    m_findings.removeIf([this](const Diagnostic &finding) {
        return !finding.range.isValid()
               || std::ranges::count(m_latest->diagnostics, finding.summary, &Diagnostic::summary) > 0;
    });
    m_findings += m_latest->diagnostics;
    emit snapshotChanged();
}

void Document::takeSnapshot(const Snapshot &snapshot)
{
    const auto textOf = [](const dsl::BlueprintFile &file) { return file.document->file()->text(); };
    if (!std::ranges::equal(m_latest->files, snapshot.latest->files, {}, textOf, textOf)
        || m_latest->diagnostics.size() != snapshot.latest->diagnostics.size())
        m_findings.clear();
    m_latest = snapshot.latest;
    m_lastGood = snapshot.lastGood;
    m_layout = snapshot.layout;
    emit snapshotChanged();
    m_runner->runWaiting();
}

Result<> Document::checkEditable(const dsl::BlueprintFile &file) const
{
    if (const Result<> allowed = check({}); !allowed)
        return allowed;
    if (const Result<> allowed = library::checkNotKeptCopy(file.document->file()->path()); !allowed)
        return allowed;
    return edit::checkFileEditable(file);
}

void Document::run(Change change)
{
    m_runner->run(std::move(change));
}

bool Document::isChanging() const
{
    return !m_runner->isIdle();
}

void Document::afterChanges(const std::function<void()> &then)
{
    run({.done = [then](const Result<> &) { then(); }});
}

void Document::setLens(const layout::Lens &lens)
{
    if (std::exchange(m_lens, lens) != lens)
        m_maker->requestLayout();
}

void Document::setArrangement(const layout::Arrangement &arrangement)
{
    m_arrangement = arrangement;
    m_maker->requestLayout();
}

void Document::select(const Selection &selection, QObject *origin)
{
    if (std::exchange(m_selection, selection) != selection)
        emit selectionChanged(origin);
}

void Document::openFile(const QString &path)
{
    emit openRequested(QDir::cleanPath(QFileInfo(this->path()).dir().absoluteFilePath(path)));
}

Result<> Document::saveCompanions(const QString &path)
{
    // Until the positions have been read, none can have changed.
    if (!m_sidecar)
        return {};
    const Result<layout::Arrangement> onDisk = readSidecar(path, m_sidecar).arrangement;
    if (!onDisk) {
        if (!m_arrangement.isEmpty())
            notify(tr("The positions were not saved. %1").arg(onDisk.error()));
        return {};
    }
    // A snapshot that lags would make a node that was just added look like one that is gone.
    const layout::Arrangement wanted = isCurrent() && !isBroken()
                                           ? layout::arrangementToSave(*m_lastGood, m_arrangement, *m_layout)
                                           : m_arrangement;
    const QString sidecar = layout::sidecarPath(path);
    if (wanted.toBytes() == onDisk->toBytes())
        return {};
    m_sidecar = {wanted.toBytes(), wanted};
    if (!wanted.isEmpty())
        return edit::saveFile(SourceFile(sidecar, QString::fromUtf8(wanted.toBytes()), false), sidecar);
    if (QFile file(sidecar); !file.remove())
        return fail(tr("%1 cannot be removed: %2.").arg(sidecar, file.errorString()));
    return {};
}

} // namespace cyano::ui
