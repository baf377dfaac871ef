# Model-written and model-labelled.
schema:
  account_number: string
  router_shipped: boolean
  line_installed: boolean
  static_ip: boolean
  autopay_enabled: boolean
  connection: [fibre, cable, dsl]
  monthly_fee: number
sources:
  prose: |
    Account 77-204918 has ordered fibre at £39 a month. The router has shipped, and an engineer is booked to
    install the line on Thursday. Autopay is turned off.
  json: |
    {
      "account": "77-204918",
      "product": "fibre",
      "pricePerMonth": 39,
      "router": {
        "status": "shipped"
      },
      "lineInstallation": {
        "status": "booked",
        "day": "Thursday"
      },
      "autopay": false
    }
  yaml: |
    account: 77-204918
    service: fibre
    monthly: £39
    router: shipped
    line_install: booked for Thursday
    autopay: off
  table: |
    account,connection,monthly_fee_gbp,router,line_installation,autopay
    77-204918,fibre,39,shipped,booked for Thursday,off
  log: |
    2025-08-04T10:00Z order_created account=77-204918 product=fibre monthly=£39
    2025-08-04T10:02Z autopay_disabled
    2025-08-05T07:30Z router_shipped
    2025-08-05T09:10Z line_install_booked day=Thursday
claims:
  - {field: account_number, value: 77-204918, truth: stated}
  - {field: router_shipped, value: true, truth: stated}
  - {field: router_shipped, value: false, truth: contradicted}
  - {field: line_installed, value: true, truth: open}
  - {field: static_ip, value: false, truth: open}
  - {field: autopay_enabled, value: false, truth: stated}
  - {field: connection, value: dsl, truth: contradicted}
  - {field: monthly_fee, value: 39, truth: stated}
