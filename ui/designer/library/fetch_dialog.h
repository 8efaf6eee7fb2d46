#pragma once

#include "core/base/threads.h"
#include "core/blueprint/library/plugin_fetching.h"

#include <QDialog>

#include <atomic>

class QProgressBar;
class QPushButton;

namespace cyano::ui {

class Label;

/// Says which plugins would be downloaded and from where, and once the user agrees, gets them. All of the
/// work is off the GUI thread, and closing the dialog cancels it. It deletes itself when it is closed.
class FetchDialog : public QDialog
{
    Q_OBJECT

public:
    /// For all that a blueprint needs.
    FetchDialog(const library::NeedsRequest &request, QWidget *parent);
    FetchDialog(const library::CatalogueRelease &release, QWidget *parent);
    ~FetchDialog() override;

    void done(int result) override;

signals:
    /// Imports may now resolve differently. It comes as each plugin's YAML arrives.
    void libraryChanged();
    /// Something could not be had, and the user would rather name a source.
    void otherSourceWanted();

private:
    using Survey = std::function<library::PluginNeeds()>;

    FetchDialog(library::NeedsRequest request, Survey survey, QWidget *parent);

    void survey();
    void ask(const library::PluginNeeds &needs);
    void fetch(const library::PluginNeeds &needs);
    void report(const library::FetchReport &report);
    void showBusy(const QString &heading);
    void showText(const QString &heading, const QStringList &paragraphs);
    void offer(const QString &text, const std::function<void()> &action);

    library::NeedsRequest m_request;
    Survey m_survey;
    std::function<void()> m_action;
    /// Those that a question has shown.
    QStringList m_notesShown;
    Label *m_heading;
    Label *m_text;
    QProgressBar *m_progress;
    QPushButton *m_other;
    QPushButton *m_cancel;
    QPushButton *m_go;
    Inbox m_inbox;
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>(false);
};

} // namespace cyano::ui
