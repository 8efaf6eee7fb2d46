#pragma once

#include "ui/common/document/document.h"

#include <QWidget>

class QBoxLayout;

namespace cyano::ui {

/// The way back from a child's file to the blueprints that the user came through. Hidden if there are none.
class TrailBar : public QWidget
{
    Q_OBJECT

public:
    explicit TrailBar(QWidget *parent = nullptr);

    const QList<ChildStep> &trail() const { return m_trail; }
    void setTrail(const QList<ChildStep> &trail);
    /// Goes up one step.
    QAction *backAction() const { return m_back; }

signals:
    /// `trail` is what leads to that parent, and `node` is the Component that was entered there.
    void parentRequested(const QString &path, const QList<cyano::ui::ChildStep> &trail, const QString &node);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void goBackTo(qsizetype step);

    QList<ChildStep> m_trail;
    QAction *m_back;
    QBoxLayout *m_row;
    QWidget *m_steps = nullptr;
};

} // namespace cyano::ui
