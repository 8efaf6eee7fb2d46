#pragma once

#include <QWidget>

class QBoxLayout;

namespace cyano::ui {

/// A row of links back from a child to its parents. Hidden while there are none.
class Trail : public QWidget
{
    Q_OBJECT

public:
    struct Step
    {
        QString title;
        QString toolTip;

        bool operator==(const Step &) const = default;
    };

    explicit Trail(QWidget *parent = nullptr);

    /// The outermost comes first, and `here` follows them.
    void setSteps(const QList<Step> &steps, const QString &here);
    /// Goes up one step.
    QAction *backAction() const { return m_back; }

signals:
    void stepChosen(qsizetype step);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Step> m_steps;
    QString m_here;
    QAction *m_back;
    QBoxLayout *m_row;
    QWidget *m_links = nullptr;
};

} // namespace cyano::ui
