#pragma once

#include "ui/common/document/document.h"
#include "ui/common/theme/trail.h"

namespace cyano::ui {

/// The way back from a child's file to the blueprints that the user came through.
class TrailBar : public Trail
{
    Q_OBJECT

public:
    explicit TrailBar(QWidget *parent = nullptr);

    const QList<ChildStep> &trail() const { return m_trail; }
    void setTrail(const QList<ChildStep> &trail);

signals:
    /// `trail` is what leads to that parent, and `node` is the Component that was entered there.
    void parentRequested(const QString &path, const QList<cyano::ui::ChildStep> &trail, const QString &node);

private:
    QList<ChildStep> m_trail;
};

} // namespace cyano::ui
