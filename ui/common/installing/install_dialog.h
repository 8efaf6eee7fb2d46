#pragma once

#include "core/base/diagnostic.h"
#include "core/base/threads.h"
#include "ui/common/theme/prompts.h"

#include <QDialog>

#include <atomic>

class QPlainTextEdit;
class QProgressBar;

namespace cyano::ui {

/// Says what installing plugins' code would download and run, and once the user agrees, does it off the GUI
/// thread. It is accepted only once all is installed, and deletes itself when it is closed.
class InstallDialog : public QDialog
{
    Q_OBJECT

public:
    /// Each subject is a `library::PluginEnvironment::subject`.
    InstallDialog(QStringList subjects, QWidget *parent);
    ~InstallDialog() override;

    /// Whether the program was started offline. It holds for every such dialog.
    static void setOffline(bool offline);

    /// While it installs, this cancels that, and the dialog closes once the work has cleared up.
    void reject() override;

    /// For the pre-flight's findings: an answer that opens this dialog, or none if there is nothing to
    /// install.
    static QList<Answer> answersTo(const Diagnostics &findings, QWidget *parent,
                                   const std::function<void()> &installed);

private:
    enum class Stage { Asking, Installing, Installed };

    void enter(Stage stage, const QString &heading, const QString &text);
    /// With no Python, uv builds the environments.
    void install(const QString &python);
    void finish(const Result<QStringList> &notes);

    QStringList m_subjects;
    Stage m_stage = Stage::Asking;
    Label *m_heading;
    Label *m_text;
    QProgressBar *m_progress;
    QPlainTextEdit *m_log;
    QPushButton *m_useReady;
    QPushButton *m_cancel;
    QPushButton *m_go;
    Inbox m_inbox;
    std::shared_ptr<std::atomic_bool> m_isCancelled = std::make_shared<std::atomic_bool>(false);
};

} // namespace cyano::ui
