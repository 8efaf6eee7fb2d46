#pragma once

#include "core/targets/target.h"

#include <QTimer>

namespace cyano::ui {

/// The newest deployments of several targets as one list, kept up to date. Each is followed by those that it
/// owns.
class DeploymentCatalog : public QObject
{
    Q_OBJECT

public:
    struct Entry : targets::DeploymentSummary
    {
        targets::Target *target = nullptr;
        /// How many of the entries before it own it, directly or not.
        int depth = 0;
        /// The ids of those that use it without owning it or being owned by it.
        QStringList users;
    };

    explicit DeploymentCatalog(QObject *parent);

    void addTarget(targets::Target *target);
    void removeTarget(targets::Target *target);
    const QList<Entry> &entries() const { return m_entries; }
    int indexOf(const targets::Target *target, const QString &id) const;
    /// How many match the search, listed or not.
    int total() const;
    /// Lists a further page, if there is one.
    void listMore();

    const QString &search() const { return m_query.search; }
    /// A field that narrows the list, and shows itself once the list is long enough to need that.
    QWidget *makeSearch();

signals:
    /// Also once a minute, which keeps "5 min ago" true.
    void changed();
    void failed(const QString &message);

private:
    struct Source
    {
        QList<targets::DeploymentSummary> summaries;
        int total = 0;
        bool isBusy = false;
        bool isStale = false;
    };

    void listAll();
    void list(targets::Target *target);
    void arrange();

    QList<Entry> m_entries;
    QHash<targets::Target *, Source> m_sources;
    targets::DeploymentQuery m_query;
    QTimer m_ages;
    QTimer m_typing;
};

} // namespace cyano::ui
