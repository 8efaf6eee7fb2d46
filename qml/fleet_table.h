#pragma once

#include "qml/rows.h"

namespace cyano::ui {

/// What the fleet page lists, and what is asked for on it. FleetRow.qml names the roles of a row.
class FleetTable : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The fleet panel supplies it")
    Q_PROPERTY(QObject *rows READ rows CONSTANT)
    Q_PROPERTY(int currentRow MEMBER currentRow NOTIFY changed)
    Q_PROPERTY(bool canAct MEMBER canAct NOTIFY changed)
    Q_PROPERTY(bool hasCommand MEMBER hasCommand NOTIFY changed)
    Q_PROPERTY(bool hasRefused MEMBER hasRefused NOTIFY changed)
    Q_PROPERTY(bool isStranded MEMBER isStranded NOTIFY changed)
    Q_PROPERTY(bool hasListener MEMBER hasListener NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary NOTIFY changed)
    Q_PROPERTY(QString emptyText MEMBER emptyText NOTIFY changed)

public:
    FleetTable(const Rows::Describe &describe, QObject *parent)
        : QObject(parent),
          m_rows(new Rows({"host", "glyph", "tone", "stage", "method", "address", "system", "version",
                           "service", "folder", "lastSeen", "operation", "remark", "remarkTone"},
                          describe, this))
    {
    }

    Rows *rows() const { return m_rows; }

    int currentRow = -1;
    /// These three are of the current row.
    bool canAct = false;
    bool hasCommand = false;
    bool hasRefused = false;
    /// Some agent dials an address that this machine no longer has.
    bool isStranded = false;
    bool hasListener = false;
    QString summary;
    QString emptyText;

signals:
    void changed();
    void chosen(int row);
    void validateChosen();
    void restartChosen();
    void reinstallChosen();
    void logChosen();
    void terminalChosen();
    void acceptChosen();
    void copyChosen();
    void addressChosen();

private:
    Rows *m_rows;
};

} // namespace cyano::ui
