#pragma once

#include "qml/rows.h"

namespace cyano::ui {

/// What the overview page lists, and what is chosen on it. DeploymentCard.qml and DeploymentRow.qml name the
/// roles of a row.
class Overview : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The console supplies it")
    Q_PROPERTY(QObject *rows READ rows CONSTANT)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(bool hasNone MEMBER m_hasNone NOTIFY changed)
    Q_PROPERTY(bool isTree MEMBER m_isTree NOTIFY changed)

public:
    Overview(const Rows::Describe &describe, QObject *parent)
        : QObject(parent),
          m_rows(new Rows({"title", "origin", "caveat", "glyph", "tone", "verdict", "progress", "instances",
                           "lastRun", "cause", "branches", "ties"},
                          describe, this))
    {
    }

    Rows *rows() const { return m_rows; }

    /// `hasNone` is for when there is nothing to list, whatever is searched for. `isTree` is for when some
    /// deployments own or use others.
    void refresh(int count, const QString &summary, bool hasNone, bool isTree)
    {
        m_rows->refresh(count);
        m_summary = summary;
        m_hasNone = hasNone;
        m_isTree = isTree;
        emit changed();
    }

signals:
    void changed();
    void chosen(int row);
    void designChosen();
    void endReached();

private:
    Rows *m_rows;
    QString m_summary;
    bool m_hasNone = false;
    bool m_isTree = false;
};

} // namespace cyano::ui
