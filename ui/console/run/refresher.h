#pragma once

#include <QTimer>

#include <functional>

class QWidget;

namespace cyano::ui {

/// Spares a panel work that nobody would see: it refreshes only while shown, and at most so often.
class Refresher : public QObject
{
public:
    Refresher(QWidget *panel, int intervalMs, std::function<void()> refresh);

    /// Refreshes at once, unless it just has.
    void request();
    /// For what the user did, which should not wait.
    void requestNow();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refreshIfDue();

    QWidget *m_panel;
    std::function<void()> m_refresh;
    QTimer m_rest;
    bool m_isStale = true;
};

} // namespace cyano::ui
