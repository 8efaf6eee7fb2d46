#pragma once

#include "ui/designer/inspector/row.h"

#include <QPointer>
#include <QScrollArea>

class QBoxLayout;

namespace cyano::ui {

class RowWidget;
struct Renaming;

/// A scrolling column of rows, which keeps the widget of each id for as long as there is such a row.
class RowList : public QScrollArea
{
    Q_OBJECT

public:
    /// Tab goes from `lastStopAbove` to the first row.
    explicit RowList(QWidget *lastStopAbove, QWidget *parent = nullptr);

    void present(const QList<Row> &rows, bool isReadOnly, bool isCurrent);
    /// Call before presenting these rows, so that the widgets keep their focus and their half-typed text.
    void follow(const Renaming &renaming, const QList<Row> &rows);
    /// Commits what is half typed, and starts afresh.
    void clear();
    /// False if there is no such row.
    bool focusRow(const QString &id);

protected:
    void focusInEvent(QFocusEvent *event) override;

private:
    void focusNear(int position);
    static void retire(RowWidget *widget);

    QWidget *m_lastStopAbove;
    QPointer<QWidget> m_firstStop;
    QBoxLayout *m_layout;
    QHash<QString, RowWidget *> m_widgets;
};

} // namespace cyano::ui
