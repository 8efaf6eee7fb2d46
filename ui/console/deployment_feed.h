#pragma once

#include "core/layout/layout.h"
#include "core/targets/target.h"

namespace cyano::ui {

class LogModel;

/// Follows one deployment for the console: its view, its picture, and its log a page at a time.
class DeploymentFeed : public QObject
{
    Q_OBJECT

public:
    DeploymentFeed(targets::Target *target, const QString &deploymentId, LogModel *log);
    ~DeploymentFeed() override;

    const QString &id() const { return m_id; }
    const targets::DeploymentView &view() const { return m_watch->view(); }

signals:
    void changed();
    /// Laid out as the designer would, with the positions saved beside the blueprint.
    /// `differsFromDisk` says whether the blueprint's own files are no longer what was deployed.
    void pictureReady(const cyano::dsl::BlueprintPtr &blueprint, const cyano::layout::LayoutPtr &layout,
                      bool differsFromDisk);
    void removed();
    void failed(const QString &message);

private:
    void makePicture();
    void fetchEvents();

    targets::Target *m_target;
    QString m_id;
    LogModel *m_log;
    std::unique_ptr<targets::DeploymentWatch> m_watch;
    dsl::BlueprintPtr m_pictured;
    bool m_fetching = false;
};

} // namespace cyano::ui
