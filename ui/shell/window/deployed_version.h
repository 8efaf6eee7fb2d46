#pragma once

#include "core/targets/target.h"

#include <QPointer>
#include <QTimer>

namespace cyano::ui {

class CanvasView;
class Document;

/// Finds the deployment of the blueprint that is being edited, and marks the nodes that differ from it.
class DeployedVersion : public QObject
{
    Q_OBJECT

public:
    DeployedVersion(targets::Target *target, QObject *parent);

    /// Both are null while no blueprint is on show.
    void follow(Document *document, CanvasView *canvas);
    /// Asks the target again. A manager's deployments are listed only when this is called.
    void refresh();
    /// Makes it the deployment of a blueprint, wherever it came from.
    void choose(const QString &blueprintPath, const QString &id);

    /// Newest first.
    const QList<targets::DeploymentSummary> &all() const { return m_all; }
    /// The chosen one, or else the newest that came from the blueprint and is running or installed; or null.
    const model::Deployment *deployment() const;

signals:
    void changed();

private:
    void listSoon();
    void fetchRevision();
    void mark();

    targets::Target *m_target;
    QPointer<Document> m_document;
    QPointer<CanvasView> m_canvas;
    QList<targets::DeploymentSummary> m_all;
    QHash<QString, QString> m_chosen;
    QTimer m_listing;
    /// The deployment's key and the number of the revision that was last asked for.
    std::pair<QString, int> m_wanted;
    model::RevisionPtr m_revision;
    int m_lists = 0;
    bool m_isMarking = false;
    bool m_isMarkingStale = false;
};

} // namespace cyano::ui
