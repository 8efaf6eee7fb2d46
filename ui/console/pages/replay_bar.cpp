#include "ui/console/pages/replay_bar.h"

#include "ui/common/theme/widgets.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/run_words.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace cyano::ui {

using theme::unit;

namespace {

constexpr int frameMs = 40;
/// However long a run took, playing it takes between these.
constexpr qint64 shortestPlayMs = 4000;
constexpr qint64 longestPlayMs = 20'000;

/// A track with a mark wherever an attempt ended, which goes straight to where it is pressed.
class Scrubber : public QSlider
{
public:
    explicit Scrubber(const OpenDeployment *deployment) : QSlider(Qt::Horizontal), m_deployment(deployment)
    {
        setMinimumHeight(6 * unit);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override
    {
        if (event->buttons() & Qt::LeftButton)
            setValue(int(std::clamp((event->position().x() - inset) / (width() - 2 * inset), 0.0, 1.0)
                         * maximum()));
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const qreal middle = height() / 2.0;
        const auto xOf = [this](qint64 offset) {
            return inset + qreal(offset) * (width() - 2 * inset) / std::max(maximum(), 1);
        };
        for (const model::Attempt &attempt : m_deployment->recording().attempts) {
            const bool failed = !attempt.error.isEmpty();
            const int reach = failed ? 9 : 6;
            painter.fillRect(QRect(int(xOf(attempt.endedAt - m_deployment->recording().execution.createdAt)),
                                   int(middle) - reach, failed ? 2 : 1, 2 * reach),
                             theme::color(failed ? Role::Failed : Role::Edge));
        }
        for (const auto &[end, role] :
             {std::pair(maximum(), Role::Hairline), std::pair(value(), Role::Accent)}) {
            painter.setPen(QPen(theme::color(role), unit, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(QPointF(inset, middle), QPointF(xOf(end), middle));
        }
        painter.setPen(QPen(theme::color(Role::Accent), 2));
        painter.setBrush(theme::color(hasFocus() ? Role::Accent : Role::Panel));
        painter.drawEllipse(QPointF(xOf(value()), middle), 6, 6);
    }

private:
    static constexpr qreal inset = 2 * unit;

    const OpenDeployment *m_deployment;
};

} // namespace

ReplayBar::ReplayBar(OpenDeployment *deployment, QWidget *parent)
    : QWidget(parent),
      m_deployment(deployment),
      m_play(makeIconButton("play", tr("Play"))),
      m_slider(new Scrubber(deployment)),
      m_time(new Label({}, Font::Mono, Role::SecondaryText))
{
    m_slider->setObjectName("scrubber");
    m_slider->setAccessibleName(tr("Moment of the run"));
    QToolButton *back = makeIconButton("chevron-left", tr("Previous step"));
    QToolButton *forward = makeIconButton("chevron-right", tr("Next step"));
    auto *leave = new QPushButton(tr("Back to Now"));
    auto *row = new QHBoxLayout;
    row->setContentsMargins(3 * unit, unit + 2, 3 * unit, unit + 2);
    row->setSpacing(unit);
    for (QWidget *button : {back, m_play, forward})
        row->addWidget(button);
    row->addWidget(m_slider, 1);
    row->addWidget(m_time);
    row->addSpacing(2 * unit);
    row->addWidget(leave);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeHairline());
    column->addLayout(row);
    hide();

    m_player.setInterval(frameMs);
    connect(&m_player, &QTimer::timeout, this, &ReplayBar::advance);
    connect(m_play, &QToolButton::clicked, this, [this] { play(!m_player.isActive()); });
    connect(back, &QToolButton::clicked, this, [this] { jump(false); });
    connect(forward, &QToolButton::clicked, this, [this] { jump(true); });
    connect(leave, &QPushButton::clicked, deployment, &OpenDeployment::endReplay);
    connect(m_slider, &QSlider::valueChanged, this, [this](int offset) {
        m_deployment->setMoment(m_deployment->recording().execution.createdAt + offset);
    });
    connect(deployment, &OpenDeployment::momentChanged, this, &ReplayBar::showMoment);
}

void ReplayBar::showMoment()
{
    const std::optional<qint64> moment = m_deployment->moment();
    const bool begins = moment && isHidden();
    setVisible(moment.has_value());
    if (!moment)
        return play(false);
    const model::Execution &run = m_deployment->recording().execution;
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(int(
        std::min<qint64>(m_deployment->moments().last() - run.createdAt, std::numeric_limits<int>::max())));
    m_slider->setSingleStep(std::max(1, m_slider->maximum() / 100));
    m_slider->setPageStep(10 * m_slider->singleStep());
    m_slider->setValue(int(*moment - run.createdAt));
    m_time->setText(QDateTime::fromMSecsSinceEpoch(*moment).toString(u"HH:mm:ss.zzz"));
    if (begins)
        m_slider->setFocus();
}

void ReplayBar::play(bool playing)
{
    if (playing && m_slider->value() == m_slider->maximum())
        m_slider->setValue(0);
    playing ? m_player.start() : m_player.stop();
    m_play->setIcon(theme::icon(playing ? QStringLiteral("pause") : QStringLiteral("play")));
    m_play->setAccessibleName(playing ? tr("Stop playing") : tr("Play"));
    m_play->setToolTip(m_play->accessibleName());
}

void ReplayBar::advance()
{
    const qint64 span = m_slider->maximum();
    const qint64 step = std::max<qint64>(1, span * frameMs / std::clamp(span, shortestPlayMs, longestPlayMs));
    m_slider->setValue(int(std::min(span, m_slider->value() + step)));
    if (m_slider->value() == span)
        play(false);
}

void ReplayBar::jump(bool forward)
{
    play(false);
    const qint64 now = m_deployment->moment().value_or(0);
    const QList<qint64> &moments = m_deployment->moments();
    const auto next =
        forward ? std::ranges::upper_bound(moments, now) : std::ranges::lower_bound(moments, now);
    m_deployment->setMoment(moments.value(next - moments.begin() - (forward ? 0 : 1), now));
}

} // namespace cyano::ui
