#include "core/hosts/fleet/host_ctx.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/system/platform/process.h"

#include <QDirIterator>
#include <QUuid>

namespace cyano::agents {

using scripts::CtxAnswer;

namespace {

constexpr qint64 largestInline = qint64(64) * 1024;
constexpr qint64 pieceSize = qint64(4) * 1024 * 1024;

QByteArray randomName()
{
    return QUuid::createUuid().toByteArray(QUuid::Id128).right(12);
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool isProgram(const QString &path)
{
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(4) : QByteArray();
    return start.startsWith("#!") || start == "\177ELF" || path.endsWith(u".sh");
}

} // namespace

QString HostFolders::resolve(const QString &folder, const QString &path) const
{
    static const QRegularExpression absolute(R"(\A([/\\]|[A-Za-z]:[/\\]))");
    QString full = absolute.match(path).hasMatch() ? path
                   : path.isEmpty()                ? folder
                                                   : QString(folder + u'/' + path);
    return agent.startsWith(u'/') ? full : full.replace(u'/', u'\\');
}

HostCtx::HostCtx(engine::Call &call, scripts::ScriptEnvironment &scriptEnvironment, scripts::ScriptLog &log,
                 const Dialect &dialect)
    : m_call(call),
      m_scriptEnvironment(scriptEnvironment),
      m_dialect(dialect),
      m_session(call, scriptEnvironment, log, rest::Client::Host),
      m_address(scriptEnvironment.server().open(
          [this](const QStringList &words) { return m_session.answer(words); })),
      m_note("agent.conclusion." + QString::number(call.task().id)),
      m_sharedSuffix(QString::fromLatin1(randomName()))
{
}

HostCtx::~HostCtx()
{
    m_scriptEnvironment.server().close(m_address);
}

QByteArray HostCtx::reply(const QString &call, const CtxAnswer &answer) const
{
    return m_dialect.put(folders.job + "/answer." + call, answer.text)
           + m_dialect.answer(call, answer.status);
}

Async<QByteArray> HostCtx::answer(QString call, QStringList words)
{
    if (rest::isCall(words)) {
        const CtxAnswer answered = co_await scripts::answerRestCall(m_session.routes(), words);
        co_return send(answered.text, folders.job + "/answer." + call)
            + m_dialect.answer(call, answered.status);
    }
    const auto conclusion = [this] {
        return std::tuple(m_session.returned(), m_session.reboot(),
                          m_session.verdict() ? m_session.verdict()->message : QString());
    };
    const auto before = conclusion();
    const std::variant<CtxAnswer, scripts::Delivery> answered = m_session.answerForHost(words);
    if (conclusion() != before)
        rememberConclusion(words);
    if (const auto *plain = std::get_if<CtxAnswer>(&answered))
        co_return reply(call, *plain);

    const auto &delivery = std::get<scripts::Delivery>(answered);
    QString target = folders.resolve(folders.current, delivery.target);
    if (delivery.isPrinted) {
        target = folders.job + "/answer." + call;
    } else if (delivery.target.isEmpty()) {
        target = folders.resolve(folders.agent, "downloads/" + QString::fromLatin1(randomName()) + u'/'
                                                    + QFileInfo(delivery.source).fileName());
    }
    QByteArrayList steps;
    if (delivery.items) {
        steps = send(*delivery.items, target);
    } else if (delivery.renderer.isEmpty()) {
        steps = send(delivery.source, target);
    } else {
        const Result<QByteArray> rendered = co_await attempt(render(delivery.renderer));
        if (!rendered)
            co_return reply(call, {CtxAnswer::Error, rendered.error().toUtf8()});
        steps.append(send(*rendered, target));
    }
    QByteArray success;
    if (delivery.isPrinted)
        success = m_dialect.answer(call, CtxAnswer::Output);
    else
        success =
            delivery.target.isEmpty() ? share(call, delivery, target) : replyWithPath(call, delivery, target);
    co_return m_dialect.attempt(
        steps, success,
        m_dialect.put(folders.job + "/answer." + call, Tr::tr("%1 cannot be written.").arg(target).toUtf8())
            + m_dialect.explain(call, target) + m_dialect.answer(call, CtxAnswer::Error));
}

QByteArray HostCtx::replyWithPath(const QString &call, const scripts::Delivery &delivery,
                                  const QString &path) const
{
    return reply(call, {CtxAnswer::Output, delivery.asJson ? toJson(path) : path.toUtf8()});
}

QByteArray HostCtx::share(const QString &call, const scripts::Delivery &delivery, const QString &path) const
{
    const QList<scripts::FolderItem> items = delivery.items.value_or(QList<scripts::FolderItem>());
    const bool isRendered = !delivery.renderer.isEmpty();
    const bool holdsProgram = std::ranges::any_of(
        items, [](const scripts::FolderItem &item) { return !item.isFolder && isProgram(item.source); });
    // The agent finds its downloads by this name, also after its own folder was lost.
    const QString agentName = folders.agent.section(u'/', -1).section(".cyanotype-", -1);
    const Sharing sharing{path.section(u'/', 0, -2),
                          folders.temporary + "/cyanotype-" + agentName + u'.' + m_sharedSuffix
                              + (isRendered ? QString("-rendered") : QString()),
                          isRendered, holdsProgram || isProgram(delivery.source)};
    const QByteArray step = m_dialect.share(sharing);
    if (step.isEmpty())
        return replyWithPath(call, delivery, path);
    const QString shared = sharing.outerFolder + u'/' + path.section(u'/', -2);
    // Sharing has let everyone read, which the blueprint's own modes may not.
    QByteArray modes;
    for (const scripts::FolderItem &item : items) {
        if (!item.hasUsualMode())
            modes += m_dialect.setMode(shared + u'/' + item.path, item.mode);
    }
    return m_dialect.attempt({step}, modes + replyWithPath(call, delivery, shared),
                             replyWithPath(call, delivery, path));
}

Async<QByteArray> HostCtx::render(QStringList command)
{
    Wakeup ended;
    QByteArray output;
    bool isRendered = false;
    platform::ChildProcess renderer;
    renderer.onOutput = [&](QByteArrayView bytes) { output += bytes.toByteArray(); };
    renderer.onExit = [&](platform::ChildProcess::Exit exit) {
        isRendered = exit.status == 0 && exit.signal == 0;
        ended.wake();
    };
    const platform::Command start{std::move(command), m_scriptEnvironment.environmentFor(m_address)};
    co_await renderer.start(start);
    co_await ended.next();
    const QString said = QString::fromUtf8(output).trimmed();
    if (!isRendered)
        co_return fail(said.startsWith(u"ctx: ") ? said.mid(5) : said);
    const QString file = said.section(u'\n', -1);
    const QByteArray content = contentOf(file);
    QFile::remove(file);
    QDir().rmdir(QFileInfo(file).path());
    co_return content;
}

QByteArrayList HostCtx::send(const QString &source, const QString &target)
{
    const QFileInfo info(source);
    if (info.isDir()) {
        QByteArrayList steps;
        for (QDirIterator files(source, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            steps += send(file, target + u'/' + QDir(source).relativeFilePath(file));
        }
        return steps;
    }
    if (info.size() <= largestInline)
        return {m_dialect.put(target, contentOf(source))};
    const QByteArray key = m_large.insert(randomName(), {source, {}}).key();
    return {m_dialect.fetch(target, key, (info.size() + pieceSize - 1) / pieceSize, info.size())};
}

QByteArrayList HostCtx::send(const QList<scripts::FolderItem> &items, const QString &target)
{
    QByteArrayList steps = {m_dialect.makeFolder(target)};
    for (const scripts::FolderItem &item : items) {
        const QString path = target + u'/' + item.path;
        steps += item.isFolder ? QByteArrayList{m_dialect.makeFolder(path)} : send(item.source, path);
        if (!item.hasUsualMode())
            steps.append(m_dialect.setMode(path, item.mode));
    }
    return steps;
}

QByteArray HostCtx::send(const QByteArray &content, const QString &target)
{
    if (content.size() <= largestInline)
        return m_dialect.put(target, content);
    const QByteArray key = m_large.insert(randomName(), {{}, content}).key();
    return m_dialect.fetch(target, key, (content.size() + pieceSize - 1) / pieceSize, content.size());
}

QByteArray HostCtx::piece(const QByteArray &request) const
{
    const QByteArrayList words = request.trimmed().split(' ');
    const auto [path, bytes] = m_large.value(words.first());
    const qint64 offset = words.last().toUShort() * pieceSize;
    if (path.isEmpty())
        return bytes.mid(offset, pieceSize);
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.seek(offset) ? file.read(pieceSize) : QByteArray();
}

void HostCtx::rememberConclusion(const QStringList &words)
{
    m_conclusion.append(Value::fromStrings(words));
    std::ignore = m_call.setNote(m_call.task().instanceId, m_note, Value(m_conclusion));
}

void HostCtx::recallConclusion()
{
    const Result<Value> note = m_call.note(m_call.task().instanceId, m_note);
    m_conclusion = note ? note->list() : ValueList();
    for (const Value &call : std::as_const(m_conclusion)) {
        QStringList words;
        for (const Value &word : call.list())
            words.append(word.string());
        m_session.answerForHost(words);
    }
}

void HostCtx::forgetConclusion()
{
    const Result<Value> note = m_call.note(m_call.task().instanceId, m_note);
    if (note && !note->isNull())
        std::ignore = m_call.setNote(m_call.task().instanceId, m_note, std::nullopt);
}

} // namespace cyano::agents
