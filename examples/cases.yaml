schema: schema.json
cases:
  - id: daypack
    source: product.md
    expected:
      sku: HP-2817-GRN
      price: 119.50
      released: 2025-03-03
      barcode: null
  - id: kettle
    source: |
      Tarn Camp Kettle
      Item no. 004417
      Price: 1,249.00 kr
      In shops since 21 June 2024
    expected:
      sku: "004417"
      price: 1249
      released: 2024-06-21
      barcode: null
