#pragma once

#include "core/targets/target.h"

#include <QTimer>

namespace cyano::ui {

/// The deployments of several targets as one list, newest first, kept up to date.
class DeploymentCatalog : public QObject
{
    Q_OBJECT

public:
    struct Entry : targets::DeploymentSummary
    {
        targets::Target *target = nullptr;
    };

    explicit DeploymentCatalog(QObject *parent);

    void addTarget(targets::Target *target);
    void removeTarget(targets::Target *target);
    const QList<Entry> &entries() const { return m_entries; }
    int indexOf(const targets::Target *target, const QString &id) const;

signals:
    /// Also once a minute, which keeps "5 min ago" true.
    void changed();
    void failed(const QString &message);

private:
    void list(targets::Target *target);
    void take(targets::Target *target, const QList<targets::DeploymentSummary> &summaries);

    QList<Entry> m_entries;
    /// Those that are being asked, and whether each has changed again since.
    QHash<targets::Target *, bool> m_listing;
    QTimer m_ages;
};

} // namespace cyano::ui
