#include "ui/common/document/snapshot_maker.h"

#include "core/blueprint/dsl/child_checks.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/edit/free_forms.h"
#include "core/blueprint/layout/expansion.h"
#include "core/blueprint/library/catalogue.h"
#include "core/blueprint/library/runtime_properties.h"

#include <QtConcurrentRun>

namespace cyano::ui {

namespace {

/// The views let go of a blueprint last, and freeing a large one there would hold up the next frame.
dsl::BlueprintPtr freedInBackground(dsl::BlueprintPtr blueprint)
{
    const dsl::Blueprint *address = blueprint.get();
    return {address, [owner = std::move(blueprint)](const dsl::Blueprint *) mutable {
                if (QThreadPool *pool = QThreadPool::globalInstance())
                    pool->start([last = std::move(owner)] {});
            }};
}

/// Each is parsed on first use, which would otherwise be by a form or a completion, on the GUI thread.
void readBuiltInTables()
{
    edit::readFormTables();
    library::knownRuntimeProperties({});
    library::catalogue();
}

} // namespace

SnapshotMaker::SnapshotMaker(Snapshot start, std::function<Sources()> sources, QObject *parent)
    : QObject(parent), m_sources(std::move(sources)), m_newest(std::move(start))
{
    m_worker->setMaxThreadCount(1);
    connect(&m_job, &QFutureWatcherBase::finished, this, &SnapshotMaker::finish);
}

SnapshotMaker::~SnapshotMaker()
{
    *m_abandoned = true;
    // Destroying a pool waits for its job.
    m_worker->moveToThread(nullptr);
    QThreadPool::globalInstance()->start([worker = std::move(m_worker)] {});
}

void SnapshotMaker::requestCompile()
{
    m_wantsCompile = m_compileOwed = *m_superseded = true;
    requestLayout();
}

void SnapshotMaker::requestLayout()
{
    m_wantsLayout = true;
    if (!std::exchange(m_busy, true))
        QMetaObject::invokeMethod(this, &SnapshotMaker::start, Qt::QueuedConnection);
}

void SnapshotMaker::start()
{
    m_wantsLayout = *m_superseded = false;
    Sources sources = m_sources();
    sources.imports.isCancelled = [abandoned = m_abandoned] { return abandoned->load(); };
    // The job holds copies only, since it may outlive the document.
    m_job.setFuture(QtConcurrent::run(worker(), [sources, compile = std::exchange(m_wantsCompile, false),
                                                 before = m_newest, shown = m_shown, cache = m_cache,
                                                 children = m_children, superseded = m_superseded] {
        readBuiltInTables();
        Snapshot snapshot = before;
        if (compile) {
            library::ImportChain imports(sources.imports);
            const dsl::BlueprintPtr own = dsl::compile(sources.file, imports, {.cache = cache.get()});
            // No third snapshot is kept beside the one on show and the one to come. A first picture is worth
            // having.
            if (*superseded && shown)
                return before;
            snapshot.latest = freedInBackground(
                own->document().isValid()
                    ? dsl::withCheckedChildren(own, children->compile(*own, sources.imports))
                    : own);
            if (snapshot.latest->document().isValid())
                snapshot.lastGood = snapshot.latest;
        }
        snapshot.layout =
            layout::layOut(*snapshot.lastGood,
                           layout::withChildSidecars(sources.arrangement, *snapshot.lastGood, sources.opened),
                           shown.get(), sources.opened, sources.lens);
        return snapshot;
    }));
}

void SnapshotMaker::finish()
{
    m_newest = m_job.result();
    if (m_wantsLayout) {
        start();
        return;
    }
    m_busy = m_compileOwed = false;
    // A first picture is laid out afresh, not grown from an empty one.
    m_shown = m_newest.lastGood->nodes.isEmpty() ? nullptr : m_newest.layout;
    emit finished(m_newest);
}

} // namespace cyano::ui
