#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/layout/layout.h"
#include "core/blueprint/library/child_compiler.h"

#include <QFutureWatcher>
#include <QThreadPool>

#include <atomic>

namespace cyano::ui {

struct Snapshot
{
    dsl::BlueprintPtr latest;
    /// The newest blueprint whose main file was YAML, and its picture.
    dsl::BlueprintPtr lastGood;
    layout::LayoutPtr layout;
};

/// Compiles and lays out off the GUI thread, one job at a time. Only the answer to the newest request is
/// announced.
class SnapshotMaker : public QObject
{
    Q_OBJECT

public:
    struct Sources
    {
        SourceFilePtr file;
        library::ImportOptions imports;
        layout::Arrangement arrangement;
        QSet<QString> opened;
        layout::Lens lens;
    };

    /// `sources` is asked as each job starts, so that requests made together share one job.
    SnapshotMaker(Snapshot start, std::function<Sources()> sources, QObject *parent);
    /// Stops waiting for any import that is being fetched.
    ~SnapshotMaker() override;

    void requestCompile();
    void requestLayout();
    /// The one thread that parses this document. An allocator gives freed memory back to the thread that took
    /// it, so each further thread would hold another snapshot's worth.
    QThreadPool *worker() const { return m_worker.get(); }
    bool isIdle() const { return !m_busy; }
    /// Whether the last snapshot announced is out of date in more than its layout.
    bool isCompiling() const { return m_compileOwed; }

signals:
    void finished(const cyano::ui::Snapshot &snapshot);

private:
    void start();
    void finish();

    std::function<Sources()> m_sources;
    std::shared_ptr<yaml::DocumentCache> m_cache = std::make_shared<yaml::DocumentCache>();
    std::shared_ptr<library::ChildCompiler> m_children = std::make_shared<library::ChildCompiler>();
    std::shared_ptr<std::atomic_bool> m_abandoned = std::make_shared<std::atomic_bool>(false);
    /// Whether the text that the running job compiles has changed since. Its work is then thrown away.
    std::shared_ptr<std::atomic_bool> m_superseded = std::make_shared<std::atomic_bool>(false);
    std::shared_ptr<QThreadPool> m_worker = std::make_shared<QThreadPool>();
    QFutureWatcher<Snapshot> m_job;
    Snapshot m_newest;
    layout::LayoutPtr m_shown;
    bool m_busy = false;
    bool m_wantsCompile = false;
    bool m_wantsLayout = false;
    bool m_compileOwed = false;
};

} // namespace cyano::ui
