#pragma once

#include <QTimer>
#include <QWidget>

class QSlider;
class QToolButton;

namespace cyano::ui {

class Label;
class OpenDeployment;

/// The scrubber, shown while a finished run is replayed.
class ReplayBar : public QWidget
{
    Q_OBJECT

public:
    explicit ReplayBar(OpenDeployment *deployment, QWidget *parent = nullptr);

private:
    void showMoment();
    void play(bool playing);
    void advance();
    /// To the next or the previous time at which something changed.
    void jump(bool forward);

    OpenDeployment *m_deployment;
    QToolButton *m_play;
    QSlider *m_slider;
    Label *m_time;
    QTimer m_player;
};

} // namespace cyano::ui
