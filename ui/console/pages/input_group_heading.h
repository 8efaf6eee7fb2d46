#pragma once

#include <QAbstractButton>

namespace cyano::ui {

/// The title of a group of inputs. One that is checkable folds its group, and is checked while that is open.
class InputGroupHeading : public QAbstractButton
{
    Q_OBJECT

public:
    InputGroupHeading(const QString &title, bool folds, QWidget *parent);

    /// How many fields the group has, and how many of them lack a value or have a wrong one.
    void setCounts(int fields, int missing, int wrong);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool m_hasWrong = false;
};

} // namespace cyano::ui
