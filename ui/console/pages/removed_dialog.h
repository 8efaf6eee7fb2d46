#pragma once

#include "core/targets/target.h"

#include <QDialog>

class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace cyano::ui {

class Banner;
class EmptyState;

/// What is kept of a target's removed deployments: what they left behind, their logs and their work folders.
class RemovedDialog : public QDialog
{
    Q_OBJECT

public:
    RemovedDialog(targets::Target *target, QWidget *parent);

private:
    QWidget *makeButtons();
    void reload();
    void showList();
    void showCurrent();
    void loadLog(int mostLines);
    void showLog(const QList<model::Event> &events, bool isWhole);
    model::RemovedDeployment current() const;
    void confirmPurge();

    targets::Target *m_target;
    QList<model::RemovedDeployment> m_removed;
    Banner *m_banner;
    EmptyState *m_empty;
    QWidget *m_content;
    QListWidget *m_list;
    QPlainTextEdit *m_leftovers;
    QPlainTextEdit *m_log;
    QWidget *m_leftoversCaption;
    QPushButton *m_openFolder = nullptr;
    QPushButton *m_purge = nullptr;
    QPushButton *m_earlier = nullptr;
    int m_mostLines = 0;
};

} // namespace cyano::ui
