#pragma once

#include "qml/rows.h"

namespace cyano::ui {

/// What the timeline draws. A place in time is a fraction of the run. TimelineRow.qml names the roles of a
/// row.
class Timeline : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The console supplies it")
    Q_PROPERTY(QObject *rows READ rows CONSTANT)
    Q_PROPERTY(QVariantList ticks MEMBER m_ticks NOTIFY changed)
    Q_PROPERTY(double moment MEMBER m_moment NOTIFY changed)
    Q_PROPERTY(int currentRow MEMBER m_currentRow NOTIFY currentRowChanged)

public:
    Timeline(const Rows::Describe &describe, QObject *parent)
        : QObject(parent),
          m_rows(
              new Rows({"instance", "operation", "glyph", "tone", "verdict", "bars", "critical", "related"},
                       describe, this))
    {
    }

    Rows *rows() const { return m_rows; }

    /// Each tick has `at` and `text`. `moment` is where the present or the replay is, or negative.
    void refresh(int count, const QVariantList &ticks, double moment, int currentRow)
    {
        m_rows->refresh(count);
        m_ticks = ticks;
        m_moment = moment;
        emit changed();
        if (std::exchange(m_currentRow, currentRow) != currentRow)
            emit currentRowChanged();
    }

signals:
    void changed();
    void currentRowChanged();
    void chosen(int row);
    void momentChosen(double at);

private:
    Rows *m_rows;
    QVariantList m_ticks;
    double m_moment = -1;
    int m_currentRow = -1;
};

} // namespace cyano::ui
