#pragma once

#include "ui/designer/inspector/row.h"

#include <QAbstractButton>

namespace cyano::ui {

/// A row's first line: chevron or icon, label and note. It is a button if the row can be activated.
class RowLabel : public QAbstractButton
{
    Q_OBJECT

public:
    explicit RowLabel(QWidget *parent);

    void configure(const Row &row);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Row m_row;
};

} // namespace cyano::ui
