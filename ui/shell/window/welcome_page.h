#pragma once

#include <QWidget>

namespace cyano::ui {

class Files;
class Settings;
class Welcome;

/// What the Design page shows while no blueprint is open. Qt Quick is started when it is first seen.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    WelcomePage(Files *files, const Settings *settings, QWidget *parent = nullptr);
    ~WelcomePage() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    const Settings *m_settings;
    Welcome *m_welcome;
    /// Goes before `m_welcome`, which its bindings read.
    std::unique_ptr<QWidget> m_page;
};

} // namespace cyano::ui
