#pragma once

#include "core/base/async.h"
#include "core/hosts/protocol/dialect.h"
#include "core/hosts/scripts/ctx_session.h"

namespace cyano::agents {

/// The folders of a job, as its host spells them.
struct HostFolders
{
    QString agent;
    QString job;
    QString work;
    /// The script's own.
    QString current;
    /// Where other users can reach a download.
    QString temporary;

    /// Of a path that may be relative.
    QString resolve(const QString &folder, const QString &path) const;
};

/// Answers the `ctx` of a script on another host, and takes files there, as steps of a reply.
class HostCtx
{
public:
    HostCtx(engine::Call &call, scripts::ScriptEnvironment &scriptEnvironment, scripts::ScriptLog &log,
            const Dialect &dialect);
    ~HostCtx();

    scripts::CtxSession &session() { return m_session; }
    HostFolders folders;

    Async<QByteArray> answer(QString call, QStringList words);
    /// One step for each file. A large file follows in pieces.
    QByteArrayList send(const QString &source, const QString &target);
    QByteArray send(const QByteArray &content, const QString &target);
    /// For a request `KEY NUMBER`; empty if there is no such piece.
    QByteArray piece(const QByteArray &request) const;

    /// A runner that takes over a job must know what its script has already returned or asked for.
    void recallConclusion();
    void forgetConclusion();

private:
    QByteArrayList send(const QList<scripts::FolderItem> &items, const QString &target);
    QByteArray reply(const QString &call, const scripts::CtxAnswer &answer) const;
    QByteArray replyWithPath(const QString &call, const scripts::Delivery &delivery,
                             const QString &path) const;
    /// Moves a download to where other users can read it, and answers with where it is then.
    QByteArray share(const QString &call, const scripts::Delivery &delivery, const QString &path) const;
    Async<QByteArray> render(QStringList command);
    void rememberConclusion(const QStringList &words);

    engine::Call &m_call;
    scripts::ScriptEnvironment &m_scriptEnvironment;
    const Dialect &m_dialect;
    scripts::CtxSession m_session;
    /// For the renderer.
    QByteArray m_address;
    QString m_note;
    /// Ends the names of the folders that hold this job's shared downloads.
    QString m_sharedSuffix;
    ValueList m_conclusion;
    /// A file's path, or else the bytes.
    QHash<QByteArray, std::pair<QString, QByteArray>> m_large;
};

} // namespace cyano::agents
