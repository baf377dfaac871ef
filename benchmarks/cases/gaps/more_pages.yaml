# Model-written and model-labelled.
footers_stop_early:
  gap: true
  source: |
    HARBOUR SAVINGS: statement for March
    Account 4410-2291
    Opening balance 2,140.00
    03 Mar Grocer -61.20
    07 Mar Salary +2,900.00
    Page 1 of 3
    HARBOUR SAVINGS
    15 Mar Rent -1,100.00
    22 Mar Power -88.45
    Page 2 of 3
footers_reach_the_end:
  gap: false
  source: |
    HARBOUR SAVINGS: statement for March
    Account 4410-2291
    Opening balance 2,140.00
    03 Mar Grocer -61.20
    07 Mar Salary +2,900.00
    Page 1 of 2
    HARBOUR SAVINGS
    15 Mar Rent -1,100.00
    22 Mar Power -88.45
    Closing balance 3,790.35
    Page 2 of 2
markers_skip:
  gap: true
  source: |
    --- Page 1 ---
    Tender for street lighting, Eastmoor
    Bids close on 30 May.
    --- Page 2 ---
    The works cover 340 columns.
    Lamps must last 80,000 hours.
    --- Page 5 ---
    Bids are scored on price and quality.
    Questions go to the procurement office.
    Issued by the town clerk.
markers_in_order:
  gap: false
  source: |
    --- Page 1 ---
    Tender for street lighting, Eastmoor
    Bids close on 30 May.
    --- Page 2 ---
    The works cover 340 columns.
    Lamps must last 80,000 hours.
    --- Page 3 ---
    Bids are scored on price and quality.
    Questions go to the procurement office.
    Issued by the town clerk.
empty_page:
  gap: true
  source: |
    [Page 1]
    Deed of easement
    Grantor: Wilma Oster
    Grantee: Tarn Water Ltd
    The grantor allows a pipe across the north field.
    [Page 2]

    [Page 3]
    Signed as a deed on 8 January 2024.
    Witness: P. Adair
page_blank_on_purpose:
  gap: false
  source: |
    [Page 1]
    Deed of easement
    Grantor: Wilma Oster
    Grantee: Tarn Water Ltd
    The grantor allows a pipe across the north field.
    [Page 2]
    This page intentionally left blank.
    [Page 3]
    Signed as a deed on 8 January 2024.
    Witness: P. Adair
image_only_page:
  gap: true
  source: |
    ## Page 1
    Survey of the quay wall
    The wall was examined at low tide on 4 June.
    Joints are open along 12 metres.
    ## Page 2
    [No extractable text: this page is a scanned image]
    ## Page 3
    Repairs should start before winter.
    Prepared by L. Marsh, engineer.
    Checked by O. Venn.
page_with_captioned_figure:
  gap: false
  source: |
    ## Page 1
    Survey of the quay wall
    The wall was examined at low tide on 4 June.
    Joints are open along 12 metres.
    ## Page 2
    ![Crack at chainage 40](crack.png)
    Figure 1. The crack at chainage 40 is 6 mm wide.
    ## Page 3
    Repairs should start before winter.
    Prepared by L. Marsh, engineer.
    Checked by O. Venn.
french_pages_stop:
  gap: true
  source: |
    Procès-verbal de l'assemblée générale
    Résidence Les Tilleuls, 12 juin 2025
    Présents : 18 copropriétaires sur 24
    Résolution 1 : les comptes sont approuvés.
    Page 1 sur 4
    Résolution 2 : la toiture sera refaite.
    Le devis retenu est de 46 000 euros.
    Les travaux commenceront en mars.
    Résolution 3 : le syndic est reconduit.
    Page 2 sur 4
french_pages_complete:
  gap: false
  source: |
    Procès-verbal de l'assemblée générale
    Résidence Les Tilleuls, 12 juin 2025
    Présents : 18 copropriétaires sur 24
    Résolution 1 : les comptes sont approuvés.
    Page 1 sur 2
    Résolution 2 : la toiture sera refaite.
    Le devis retenu est de 46 000 euros.
    Les travaux commenceront en mars.
    Résolution 3 : le syndic est reconduit.
    La séance est levée à 20 h 15.
    Page 2 sur 2
fax_starts_late:
  gap: true
  source: |
    FAX 0199 555 014   P. 3/4
    Order for Coyle Plumbing
    20 x copper elbow 3/4
    15 x brass valve 1/2
    6 x hose 5/8
    2 x sealing tape
    FAX 0199 555 014   P. 4/4
    Deliver to the yard before noon.
    Call Dee on arrival.
    Thank you.
fax_with_fractions:
  gap: false
  source: |
    FAX 0199 555 014   P. 1/2
    Order for Coyle Plumbing
    20 x copper elbow 3/4
    15 x brass valve 1/2
    6 x hose 5/8
    2 x sealing tape
    FAX 0199 555 014   P. 2/2
    Deliver to the yard before noon.
    Call Dee on arrival.
    Thank you.
ocr_rotated_page:
  gap: true
  source: |
    Release record for Meridian firmware 4.1
    Approved by the change board on 2 May.
    The files and their checks are listed below.
    ʇ,l ;:!i| ~uo!1e)lJ!J ,,'l1 ]o ^\ .:-
    r-l (f) '-i O) c\l @ E.= ;i F{ +J
    lJ.l tr o- =f, (5 .9 b0 r{ l-r }4
    i:; ,/) \o -.1 >. *E q) a'= H;
    'o C) (! !-. tr{ oo ,-.i Ee 5 t/)
    Install only on revision C boards.
    End of record.
checksums:
  gap: false
  source: |
    Release record for Meridian firmware 4.1
    Approved by the change board on 2 May.
    The files and their checks are listed below.
    9f2c41d7be03a58816e4c0fa7d92b35e61a08c4f  boot.img
    c07b19e5a3d84f62b1d09e7a45c3f8127be6d930  root.sqfs
    Signature:
    iQEzBAABCAAdFiEEq7Xk2mZ0vR9tLw4Hn+Jc8pYuB1oFAmYz
    Kx0ACgkQn/Jc8pYuB1r3Tgf9Wd5eQ2hVb7sM0aZx6LrUy4==
    Install only on revision C boards.
    End of record.
unmapped_glyphs:
  gap: true
  source: |
    CORNER PHARMACY
    14 Mill Street
    Receipt 004417
    (cid:23)(cid:71)(cid:68)(cid:3)(cid:87)(cid:82)(cid:19)(cid:44)
    (cid:51)(cid:68)(cid:85)(cid:3)(cid:20)(cid:17)(cid:28)(cid:24)
    (cid:55)(cid:50)(cid:55)(cid:36)(cid:47)(cid:3)(cid:26)(cid:17)
    (cid:38)(cid:36)(cid:54)(cid:43)(cid:3)(cid:20)(cid:19)(cid:17)
    =====================
    Served by Kim
    Thank you for your visit
ocr_with_small_slips:
  gap: false
  source: |
    CORNER PHARMACY
    14 Mill Street
    Receipt 004417
    PARACETAM0L 16S   1.95
    PLSTRS WTRPRF   3.2O
    T0TAL   5.15
    VISA ************4471
    =====================
    Served by Kim
    Thank you for your visit
form_feeds_with_nothing:
  gap: true
  source: "Lab report 88-1204\nClient: Dunmore Dairy\nSample: well water\nReceived 9 July\nPage 1 of 3\n\f\nPage\
    \ 2 of 3\n\fResults apply only to the sample tested.\nAnalyst: R. Quill\nPage 3 of 3\n"
form_feeds_complete:
  gap: false
  source: "Lab report 88-1204\nClient: Dunmore Dairy\nSample: well water\nReceived 9 July\nPage 1 of 3\n\fNitrate\
    \ 14 mg/l\nColiforms not detected\nPage 2 of 3\n\fResults apply only to the sample tested.\nAnalyst: R. Quill\n\
    Page 3 of 3\n"
chinese_pages_stop:
  gap: true
  source: |
    设备采购合同
    甲方：青禾食品有限公司
    乙方：远川机械有限公司
    第一条 乙方向甲方提供包装机两台。
    第二条 交货地点为甲方工厂。
    第 1 页 共 5 页
    第三条 保修期为十二个月。
    第四条 安装由乙方负责。
    第五条 运费由乙方承担。
    第 2 页 共 5 页
chinese_pages_complete:
  gap: false
  source: |
    设备采购合同
    甲方：青禾食品有限公司
    乙方：远川机械有限公司
    第一条 乙方向甲方提供包装机两台。
    第二条 交货地点为甲方工厂。
    第 1 页 共 2 页
    第三条 保修期为十二个月。
    第四条 安装由乙方负责。
    第五条 运费由乙方承担。
    第 2 页 共 2 页
