#pragma once

#include "core/base/diagnostic.h"
#include "ui/common/theme/prompts.h"

class QCheckBox;
class QScrollArea;

namespace cyano::ui {

class FindingRow;

/// The pre-flight as a short list: a verdict, then a line for each blocker with its fix, then the warnings.
class PreflightList : public QWidget
{
    Q_OBJECT

public:
    using FixesFor = std::function<QList<Answer>(const Diagnostic &)>;

    /// A missing secret gets a field, and is to be kept on the target of this name.
    PreflightList(QString targetName, FixesFor fixesFor);

    void setFindings(Diagnostics findings);
    /// Says this in place of the verdict. The lines stay, for their fixes, but no longer count.
    void postpone(const QString &reason);
    /// False too until the first findings have come.
    bool isClear() const;
    /// What has been typed for the secrets that are missing.
    QMap<QString, QString> typedSecrets() const;
    void focusEmptySecret();
    bool isForced() const;
    bool acceptsMovedCloud() const;
    /// Past this height, the lines scroll.
    void setMostHeight(int height);

signals:
    /// The verdict, or the room that it needs.
    void changed();
    /// The user has asked for that, or has changed an option that the findings depend on.
    void checkWanted();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct SecretRow
    {
        FindingRow *row = nullptr;
        QLineEdit *field = nullptr;
    };

    void addSecret(const Diagnostic &finding);
    void addLine(const Diagnostic &finding, QBoxLayout *column);
    QCheckBox *addOption(const QString &name, const QString &text, QBoxLayout *column);
    void fillLines();
    int countBlockers() const;
    void showVerdict();
    void fitLines();

    QString m_targetName;
    FixesFor m_fixesFor;
    Tile *m_tile;
    Label *m_verdict;
    QPushButton *m_more;
    QPushButton *m_again;
    QScrollArea *m_scroll;
    QBoxLayout *m_blockerLines;
    QBoxLayout *m_secretLines;
    QBoxLayout *m_warningLines;
    QCheckBox *m_force = nullptr;
    QCheckBox *m_movedCloud = nullptr;
    /// Without the missing secrets, blockers first.
    Diagnostics m_findings;
    /// They outlast the findings, so that nothing typed is lost. Those that are not needed now are hidden.
    QMap<QString, SecretRow> m_secrets;
    QString m_postponed;
    bool m_isChecked = false;
    bool m_showsAll = false;
    int m_mostHeight = QWIDGETSIZE_MAX;
};

} // namespace cyano::ui
