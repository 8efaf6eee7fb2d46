#pragma once

#include "core/deployment/debugger/other_views.h"

#include <QObject>

#include <map>

namespace cyano::ui {

class OpenDeployment;

/// Follows the deployments round the one on show: those above it, and those that it uses at any depth. Each
/// costs a watch, so of a large tree it follows only what is drawn, selected or busy, up to a limit.
class Relatives : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostFollowed = 32;

    explicit Relatives(OpenDeployment *shown);
    ~Relatives() override;

    /// Null until its first view has come. It lasts only until the event loop next runs, unless it is
    /// selected.
    OpenDeployment *find(const QString &id) const;
    /// Begins to follow it, if need be.
    OpenDeployment *follow(const QString &id);
    /// With the one on show. None during a replay, since only their present is known.
    debugger::OtherViews views() const;
    /// The ids of its parent and so on up, as far as they are known yet, the outermost first.
    QStringList ancestors() const;
    /// The newest in any of their logs.
    qint64 lastEventId() const;

    void setDrawn(const QStringList &ids);
    /// Chooses again which to follow, soon.
    void review();
    void clear();

signals:
    void changed();

private:
    QStringList wanted() const;
    void drop(const QString &id);

    OpenDeployment *m_shown;
    std::map<QString, OpenDeployment *> m_followed;
    QStringList m_drawn;
    bool m_isReviewDue = false;
};

} // namespace cyano::ui
