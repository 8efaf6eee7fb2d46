#pragma once

#include "core/system/transport/remote_shell.h"

#include <gssapi/gssapi.h>

namespace cyano::transport {

/// One connection's NTLM, from gss-ntlmssp. Qt Network already links GSSAPI, which loads that on first use.
class Ntlm
{
public:
    Ntlm() = default;
    ~Ntlm();
    Q_DISABLE_COPY_MOVE(Ntlm)

    /// Gives the first token.
    Result<QByteArray> begin(const Login &login);
    Result<QByteArray> answer(const QByteArray &challenge);

    /// To and from a body of the type `sealedType`, as in MS-WSMV 2.2.9.1.
    Result<QByteArray> seal(const QByteArray &message);
    Result<QByteArray> unseal(const QByteArray &body);

    static constexpr char sealedType[] =
        R"(multipart/encrypted;protocol="application/HTTP-SPNEGO-session-encrypted";boundary="Encrypted Boundary")";

private:
    gss_cred_id_t m_credentials = GSS_C_NO_CREDENTIAL;
    gss_name_t m_service = GSS_C_NO_NAME;
    gss_ctx_id_t m_context = GSS_C_NO_CONTEXT;
};

} // namespace cyano::transport
