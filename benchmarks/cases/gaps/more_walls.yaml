# Model-written and model-labelled.
paywall:
  gap: true
  source: |
    The Coast Ledger
    News | Business | Sport | Sign in
    Shipyard wins ferry order
    By Ansel Roy, 3 October
    The Norhaven yard will build two electric ferries, its owner said on Friday.
    Subscribe to continue reading.
    You have used all your free articles this month.
    Already a subscriber? Log in
    Privacy | Terms
    © The Coast Ledger
article_with_subscribe_footer:
  gap: false
  source: |
    The Coast Ledger
    News | Business | Sport | Sign in
    Shipyard wins ferry order
    By Ansel Roy, 3 October
    The Norhaven yard will build two electric ferries, its owner said on Friday.
    The order is worth 84 million and secures 300 jobs.
    Work starts in January, and the first ship is due in two years.
    Unions welcomed the news.
    Enjoyed this story? Subscribe to our newsletter.
    Already a subscriber? Log in
    Privacy | Terms
    © The Coast Ledger
bot_challenge:
  gap: true
  source: |
    Just a moment...
    shop.example
    Verify you are human by completing the action below.

    shop.example needs to review the security of your connection before proceeding.
    Enable JavaScript and cookies to continue

    Ray ID: 8c1f2a77d9e04b31
    Performance & security by Cloudflare
    Privacy · Help
help_page_about_captchas:
  gap: false
  source: |
    Help centre: why do I see a captcha?
    We show a puzzle after five failed log-ins.
    It asks you to "verify you are human".
    To see it less often:
    1. Allow cookies for our site.
    2. Turn off your VPN.
    3. Use a password manager.
    An audio version is there for screen readers.
    A locked account opens again after 30 minutes.
    Was this helpful? Yes / No
login_page:
  gap: true
  source: |
    Northgate Workspace
    Your session has expired.
    Sign in to view this document
    Email address
    Password
    Remember me
    Forgot your password?
    Continue with SSO
    No account? Request access
    Terms · Privacy
ticket_about_a_login_error:
  gap: false
  source: |
    Ticket 5521: cannot open reports
    Reporter: Sami Holt
    Since Monday the reports tab shows "403 Forbidden".
    Signing in again does not help.
    Browser: Firefox 131
    Agent's note:
    Sami had been dropped from the analysts group.
    I restored the membership.
    Sami confirms that it works.
    Status: closed
gateway_error:
  gap: true
  source: |
    <html>
    <head>
    <title>502 Bad Gateway</title>
    </head>
    <body>
    <center><h1>502 Bad Gateway</h1></center>
    <hr>
    <center>nginx</center>
    </body>
    </html>
access_log_with_errors:
  gap: false
  source: |
    Health probe, 14 May
    10:00 GET /status 200 OK
    10:01 GET /status 200 OK
    10:02 GET /status 502 Bad Gateway
    10:03 GET /status 503 Service Unavailable
    10:04 GET /status 200 OK
    10:05 GET /old 404 Not Found
    10:06 GET /status 200 OK
    Probes: 7
    4 of 7 succeeded.
portuguese_not_found:
  gap: true
  source: |
    Loja Maré
    Início | Cozinha | Jardim | Entrar
    Pesquisar produtos
    Erro 404
    Página não encontrada
    O endereço que procura não existe ou foi removido.
    Voltar à página inicial
    Apoio ao cliente
    Política de privacidade
    © Loja Maré
portuguese_product:
  gap: false
  source: |
    Loja Maré
    Início | Cozinha | Jardim | Entrar
    Pesquisar produtos
    Chaleira elétrica Brisa 404
    Preço: 29,90 €
    Capacidade de 1,7 litros e potência de 2200 W.
    Avaliação: 4 de 5
    Apoio ao cliente
    Política de privacidade
    © Loja Maré
