; ModuleID = "column_norms$13"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"

@"_ZN08NumbaEnv5bench6corpus5numba7kernels12column_normsB3v13B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi2E1A7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE" = common global i8* null
define void @"_ZN5bench6corpus5numba7kernels12column_normsB3v13B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi2E1A7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE"(i8* %"view.0", i8* %"view.1", i64 %"view.2", i64 %"view.3", double* %"view.4", i64 %"view.5.0", i64 %"view.5.1", i64 %"view.6.0", i64 %"view.6.1", i8* %"norms.0", i8* %"norms.1", i64 %"norms.2", i64 %"norms.3", double* %"norms.4", i64 %"norms.5.0", i64 %"norms.6.0")
{
entry:
  %"inserted.meminfo" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} undef, i8* %"view.0", 0
  %"inserted.parent" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.meminfo", i8* %"view.1", 1
  %"inserted.nitems" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.parent", i64 %"view.2", 2
  %"inserted.itemsize" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.nitems", i64 %"view.3", 3
  %"inserted.data" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.itemsize", double* %"view.4", 4
  %".19" = insertvalue [2 x i64] undef, i64 %"view.5.0", 0
  %".20" = insertvalue [2 x i64] %".19", i64 %"view.5.1", 1
  %"inserted.shape" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.data", [2 x i64] %".20", 5
  %".21" = insertvalue [2 x i64] undef, i64 %"view.6.0", 0
  %".22" = insertvalue [2 x i64] %".21", i64 %"view.6.1", 1
  %"inserted.strides" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.shape", [2 x i64] %".22", 6
  %"inserted.meminfo.1" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} undef, i8* %"norms.0", 0
  %"inserted.parent.1" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.meminfo.1", i8* %"norms.1", 1
  %"inserted.nitems.1" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.parent.1", i64 %"norms.2", 2
  %"inserted.itemsize.1" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.nitems.1", i64 %"norms.3", 3
  %"inserted.data.1" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.itemsize.1", double* %"norms.4", 4
  %".23" = insertvalue [1 x i64] undef, i64 %"norms.5.0", 0
  %"inserted.shape.1" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.data.1", [1 x i64] %".23", 5
  %".24" = insertvalue [1 x i64] undef, i64 %"norms.6.0", 0
  %"inserted.strides.1" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.shape.1", [1 x i64] %".24", 6
  %"view" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"view"
  %"norms" = alloca {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"norms"
  %"j" = alloca i64
  store i64 0, i64* %"j"
  %".42" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".42"
  %"$76pred" = alloca i1
  store i1 0, i1* %"$76pred"
  %"total.2" = alloca double
  store double 0.0, double* %"total.2"
  %".67" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".67"
  %".79" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".79"
  %".89" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".89"
  %".93" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".93"
  %".102" = alloca i64
  store i64 0, i64* %".102"
  %".105" = alloca i64
  store i64 0, i64* %".105"
  %"$phi134.0" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi134.0"
  %".144" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".144"
  %".147" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".147"
  %".173" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".173"
  %".179" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".179"
  %"$134for_iter.3" = alloca i1
  store i1 0, i1* %"$134for_iter.3"
  %"$phi136.1" = alloca i64
  store i64 0, i64* %"$phi136.1"
  %".202" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".202"
  %".253" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".253"
  %".320" = alloca {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".320"
  br label %"B0"
B0:
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.strides", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"view"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.strides.1", {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"norms"
  %".29" = trunc i64 1 to i32
  %".30" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".31" = sext i32 %".30" to i64
  %".32" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".33" = sext i32 %".32" to i64
  %".34" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()
  %".35" = sext i32 %".34" to i64
  %".36" = mul i64 %".33", %".35"
  %".37" = add i64 %".36", %".31"
  %".39" = load i64, i64* %"j"
  store i64 %".37", i64* %"j"
  %".41" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"view"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".42"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %".41", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".42"
  %".46" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".42", i32 0, i32 5
  %".47" = getelementptr inbounds [2 x i64], [2 x i64]* %".46", i32 0, i32 0
  %".48" = load i64, i64* %".47", !range !1
  %".49" = getelementptr inbounds [2 x i64], [2 x i64]* %".46", i32 0, i32 1
  %".50" = load i64, i64* %".49", !range !1
  %".51" = insertvalue [2 x i64] undef, i64 %".48", 0
  %".52" = insertvalue [2 x i64] %".51", i64 %".50", 1
  %".53" = extractvalue [2 x i64] %".52", 1
  %".54" = load i64, i64* %"j"
  %".55" = icmp slt i64 %".54", %".53"
  %".57" = load i1, i1* %"$76pred"
  store i1 %".55", i1* %"$76pred"
  %".59" = load i1, i1* %"$76pred"
  br i1 %".59", label %"B78", label %"B238"
B78:
  %".61" = load i1, i1* %"$76pred"
  store i1 0, i1* %"$76pred"
  %".64" = load double, double* %"total.2"
  store double              0x0, double* %"total.2"
  %".66" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"view"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".67"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %".66", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".67"
  %".71" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".67", i32 0, i32 5
  %".72" = getelementptr inbounds [2 x i64], [2 x i64]* %".71", i32 0, i32 0
  %".73" = load i64, i64* %".72", !range !1
  %".74" = getelementptr inbounds [2 x i64], [2 x i64]* %".71", i32 0, i32 1
  %".75" = load i64, i64* %".74", !range !1
  %".76" = insertvalue [2 x i64] undef, i64 %".73", 0
  %".77" = insertvalue [2 x i64] %".76", i64 %".75", 1
  %".78" = extractvalue [2 x i64] %".77", 0
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".79"
  %".82" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".79", i32 0, i32 0
  store i64 0, i64* %".82"
  %".84" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".79", i32 0, i32 1
  store i64 %".78", i64* %".84"
  %".86" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".79", i32 0, i32 2
  store i64 1, i64* %".86"
  %".88" = load {i64, i64, i64}, {i64, i64, i64}* %".79"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".89"
  store {i64, i64, i64} %".88", {i64, i64, i64}* %".89"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".93"
  %".96" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".89", i32 0, i32 0
  %".97" = load i64, i64* %".96"
  %".98" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".89", i32 0, i32 1
  %".99" = load i64, i64* %".98"
  %".100" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".89", i32 0, i32 2
  %".101" = load i64, i64* %".100"
  store i64 %".97", i64* %".102"
  %".107" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".93", i32 0, i32 0
  store i64* %".102", i64** %".107"
  %".109" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".93", i32 0, i32 1
  store i64 %".99", i64* %".109"
  %".111" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".93", i32 0, i32 2
  store i64 %".101", i64* %".111"
  %".113" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".93", i32 0, i32 3
  store i64* %".105", i64** %".113"
  %".115" = sub i64 %".99", %".97"
  %".116" = icmp sgt i64 %".115", 0
  %".117" = icmp sgt i64 %".101", 0
  %".118" = xor i1 %".116", %".117"
  %".119" = icmp eq i64 %".101", 0
  br i1 %".119", label %"B78.if", label %"B78.endif", !prof !2
B134:
  %".143" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi134.0"
  store {i64, i1} zeroinitializer, {i64, i1}* %".144"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".147"
  store {i64*, i64, i64, i64*} %".143", {i64*, i64, i64, i64*}* %".147"
  %".151" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".147", i32 0, i32 3
  %".152" = load i64*, i64** %".151"
  %".153" = load i64, i64* %".152"
  %".154" = icmp sgt i64 %".153", 0
  %".155" = getelementptr inbounds {i64, i1}, {i64, i1}* %".144", i32 0, i32 1
  store i1 %".154", i1* %".155"
  br i1 %".154", label %"B134.if", label %"B134.endif"
B136:
  %".193" = load i1, i1* %"$134for_iter.3"
  store i1 0, i1* %"$134for_iter.3"
  %".195" = load i64, i64* %"$phi136.1"
  %".196" = load i64, i64* %"$phi136.1"
  store i64 0, i64* %"$phi136.1"
  %".198" = load i64, i64* %"j"
  %".199" = insertvalue [2 x i64] undef, i64 %".195", 0
  %".200" = insertvalue [2 x i64] %".199", i64 %".198", 1
  %".201" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"view"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".202"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %".201", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".202"
  %".206" = extractvalue [2 x i64] %".200", 0
  %".207" = extractvalue [2 x i64] %".200", 1
  %".208" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".202", i32 0, i32 5
  %".209" = getelementptr inbounds [2 x i64], [2 x i64]* %".208", i32 0, i32 0
  %".210" = load i64, i64* %".209", !range !1
  %".211" = getelementptr inbounds [2 x i64], [2 x i64]* %".208", i32 0, i32 1
  %".212" = load i64, i64* %".211", !range !1
  %".213" = insertvalue [2 x i64] undef, i64 %".210", 0
  %".214" = insertvalue [2 x i64] %".213", i64 %".212", 1
  %".215" = extractvalue [2 x i64] %".214", 0
  %".216" = extractvalue [2 x i64] %".214", 1
  %".217" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".202", i32 0, i32 6
  %".218" = load [2 x i64], [2 x i64]* %".217"
  %".219" = extractvalue [2 x i64] %".218", 0
  %".220" = extractvalue [2 x i64] %".218", 1
  %".221" = icmp slt i64 %".206", 0
  %".222" = add i64 %".206", %".215"
  %".223" = select  i1 %".221", i64 %".222", i64 %".206"
  %".224" = icmp slt i64 %".207", 0
  %".225" = add i64 %".207", %".216"
  %".226" = select  i1 %".224", i64 %".225", i64 %".207"
  %".227" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".202", i32 0, i32 5
  %".228" = getelementptr inbounds [2 x i64], [2 x i64]* %".227", i32 0, i32 0
  %".229" = load i64, i64* %".228", !range !1
  %".230" = getelementptr inbounds [2 x i64], [2 x i64]* %".227", i32 0, i32 1
  %".231" = load i64, i64* %".230", !range !1
  %".232" = insertvalue [2 x i64] undef, i64 %".229", 0
  %".233" = insertvalue [2 x i64] %".232", i64 %".231", 1
  %".234" = extractvalue [2 x i64] %".233", 0
  %".235" = extractvalue [2 x i64] %".233", 1
  %".236" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".202", i32 0, i32 6
  %".237" = load [2 x i64], [2 x i64]* %".236"
  %".238" = extractvalue [2 x i64] %".237", 0
  %".239" = extractvalue [2 x i64] %".237", 1
  %".240" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".202", i32 0, i32 4
  %".241" = load double*, double** %".240"
  %".242" = mul i64 %".238", %".223"
  %".243" = mul i64 %".239", %".226"
  %".244" = add i64 %".242", %".243"
  %".245" = ptrtoint double* %".241" to i64
  %".246" = add i64 %".245", %".244"
  %".247" = inttoptr i64 %".246" to double*
  %".248" = load double, double* %".247"
  %".249" = load i64, i64* %"j"
  %".250" = insertvalue [2 x i64] undef, i64 %".195", 0
  %".251" = insertvalue [2 x i64] %".250", i64 %".249", 1
  %".252" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"view"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".253"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %".252", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".253"
  %".257" = extractvalue [2 x i64] %".251", 0
  %".258" = extractvalue [2 x i64] %".251", 1
  %".259" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".253", i32 0, i32 5
  %".260" = getelementptr inbounds [2 x i64], [2 x i64]* %".259", i32 0, i32 0
  %".261" = load i64, i64* %".260", !range !1
  %".262" = getelementptr inbounds [2 x i64], [2 x i64]* %".259", i32 0, i32 1
  %".263" = load i64, i64* %".262", !range !1
  %".264" = insertvalue [2 x i64] undef, i64 %".261", 0
  %".265" = insertvalue [2 x i64] %".264", i64 %".263", 1
  %".266" = extractvalue [2 x i64] %".265", 0
  %".267" = extractvalue [2 x i64] %".265", 1
  %".268" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".253", i32 0, i32 6
  %".269" = load [2 x i64], [2 x i64]* %".268"
  %".270" = extractvalue [2 x i64] %".269", 0
  %".271" = extractvalue [2 x i64] %".269", 1
  %".272" = icmp slt i64 %".257", 0
  %".273" = add i64 %".257", %".266"
  %".274" = select  i1 %".272", i64 %".273", i64 %".257"
  %".275" = icmp slt i64 %".258", 0
  %".276" = add i64 %".258", %".267"
  %".277" = select  i1 %".275", i64 %".276", i64 %".258"
  %".278" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".253", i32 0, i32 5
  %".279" = getelementptr inbounds [2 x i64], [2 x i64]* %".278", i32 0, i32 0
  %".280" = load i64, i64* %".279", !range !1
  %".281" = getelementptr inbounds [2 x i64], [2 x i64]* %".278", i32 0, i32 1
  %".282" = load i64, i64* %".281", !range !1
  %".283" = insertvalue [2 x i64] undef, i64 %".280", 0
  %".284" = insertvalue [2 x i64] %".283", i64 %".282", 1
  %".285" = extractvalue [2 x i64] %".284", 0
  %".286" = extractvalue [2 x i64] %".284", 1
  %".287" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".253", i32 0, i32 6
  %".288" = load [2 x i64], [2 x i64]* %".287"
  %".289" = extractvalue [2 x i64] %".288", 0
  %".290" = extractvalue [2 x i64] %".288", 1
  %".291" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".253", i32 0, i32 4
  %".292" = load double*, double** %".291"
  %".293" = mul i64 %".289", %".274"
  %".294" = mul i64 %".290", %".277"
  %".295" = add i64 %".293", %".294"
  %".296" = ptrtoint double* %".292" to i64
  %".297" = add i64 %".296", %".295"
  %".298" = inttoptr i64 %".297" to double*
  %".299" = load double, double* %".298"
  %".300" = fmul double %".248", %".299"
  %".301" = load double, double* %"total.2"
  %".302" = fadd double %".301", %".300"
  %".303" = load double, double* %"total.2"
  store double %".302", double* %"total.2"
  br label %"B134"
B188:
  %".306" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"view"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"view"
  %".308" = load i64, i64* %"$phi136.1"
  store i64 0, i64* %"$phi136.1"
  %".310" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi134.0"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi134.0"
  %".312" = load i1, i1* %"$134for_iter.3"
  store i1 0, i1* %"$134for_iter.3"
  %".314" = load double, double* %"total.2"
  %".315" = call double @"__nv_sqrt"(double %".314")
  %".316" = load double, double* %"total.2"
  store double 0.0, double* %"total.2"
  %".318" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"norms"
  %".319" = load i64, i64* %"j"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".320"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %".318", {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".320"
  %".324" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".320", i32 0, i32 5
  %".325" = getelementptr inbounds [1 x i64], [1 x i64]* %".324", i32 0, i32 0
  %".326" = load i64, i64* %".325", !range !1
  %".327" = insertvalue [1 x i64] undef, i64 %".326", 0
  %".328" = extractvalue [1 x i64] %".327", 0
  %".329" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".320", i32 0, i32 6
  %".330" = load [1 x i64], [1 x i64]* %".329"
  %".331" = extractvalue [1 x i64] %".330", 0
  %".332" = icmp slt i64 %".319", 0
  %".333" = add i64 %".319", %".328"
  %".334" = select  i1 %".332", i64 %".333", i64 %".319"
  %".335" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".320", i32 0, i32 5
  %".336" = getelementptr inbounds [1 x i64], [1 x i64]* %".335", i32 0, i32 0
  %".337" = load i64, i64* %".336", !range !1
  %".338" = insertvalue [1 x i64] undef, i64 %".337", 0
  %".339" = extractvalue [1 x i64] %".338", 0
  %".340" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".320", i32 0, i32 6
  %".341" = load [1 x i64], [1 x i64]* %".340"
  %".342" = extractvalue [1 x i64] %".341", 0
  %".343" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".320", i32 0, i32 4
  %".344" = load double*, double** %".343"
  %".345" = mul i64 %".334", 1
  %".346" = add i64 0, %".345"
  %".347" = getelementptr double, double* %".344", i64 %".346"
  store double %".315", double* %".347"
  %".349" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"norms"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"norms"
  %".351" = load i64, i64* %"j"
  store i64 0, i64* %"j"
  ret void
B238:
  %".355" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"view"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"view"
  %".357" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"norms"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"norms"
  %".359" = load i64, i64* %"j"
  store i64 0, i64* %"j"
  %".361" = load i1, i1* %"$76pred"
  store i1 0, i1* %"$76pred"
  ret void
B78.if:
  ret void
B78.endif:
  br i1 %".118", label %"B78.endif.if", label %"B78.endif.else"
B78.endif.if:
  %".123" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".93", i32 0, i32 3
  %".124" = load i64*, i64** %".123"
  store i64 0, i64* %".124"
  br label %"B78.endif.endif"
B78.endif.else:
  %".127" = srem i64 %".115", %".101"
  %".128" = sub i64 0, %".127"
  %".129" = select  i1 %".116", i64 %".127", i64 %".128"
  %".130" = icmp sgt i64 %".129", 0
  %".131" = sdiv i64 %".115", %".101"
  %".132" = select  i1 %".130", i64 1, i64 0
  %".133" = add i64 %".131", %".132"
  %".134" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".93", i32 0, i32 3
  %".135" = load i64*, i64** %".134"
  store i64 %".133", i64* %".135"
  br label %"B78.endif.endif"
B78.endif.endif:
  %".138" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".93"
  %".140" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi134.0"
  store {i64*, i64, i64, i64*} %".138", {i64*, i64, i64, i64*}* %"$phi134.0"
  br label %"B134"
B134.if:
  %".158" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".147", i32 0, i32 0
  %".159" = load i64*, i64** %".158"
  %".160" = load i64, i64* %".159"
  %".161" = getelementptr inbounds {i64, i1}, {i64, i1}* %".144", i32 0, i32 0
  store i64 %".160", i64* %".161"
  %".163" = sub nsw i64 %".153", 1
  store i64 %".163", i64* %".152"
  %".165" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".147", i32 0, i32 2
  %".166" = load i64, i64* %".165"
  %".167" = add i64 %".160", %".166"
  %".168" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".147", i32 0, i32 0
  %".169" = load i64*, i64** %".168"
  store i64 %".167", i64* %".169"
  br label %"B134.endif"
B134.endif:
  %".172" = load {i64, i1}, {i64, i1}* %".144"
  store {i64, i1} zeroinitializer, {i64, i1}* %".173"
  store {i64, i1} %".172", {i64, i1}* %".173"
  %".177" = getelementptr inbounds {i64, i1}, {i64, i1}* %".173", i32 0, i32 0
  %".178" = load i64, i64* %".177"
  store {i64, i1} zeroinitializer, {i64, i1}* %".179"
  store {i64, i1} %".172", {i64, i1}* %".179"
  %".183" = getelementptr inbounds {i64, i1}, {i64, i1}* %".179", i32 0, i32 1
  %".184" = load i1, i1* %".183"
  %".186" = load i1, i1* %"$134for_iter.3"
  store i1 %".184", i1* %"$134for_iter.3"
  %".189" = load i64, i64* %"$phi136.1"
  store i64 %".178", i64* %"$phi136.1"
  %".191" = load i1, i1* %"$134for_iter.3"
  br i1 %".191", label %"B136", label %"B188"
}

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()

declare double @"__nv_sqrt"(double %".1")

@"llvm.used" = appending global [1 x i8*] [i8* bitcast (void (i8*, i8*, i64, i64, double*, i64, i64, i64, i64, i8*, i8*, i64, i64, double*, i64, i64)* @"_ZN5bench6corpus5numba7kernels12column_normsB3v13B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi2E1A7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE" to i8*)], section "llvm.metadata"
!nvvmir.version = !{ !0 }
!nvvm.annotations = !{ !3 }
!0 = !{ i32 2, i32 0, i32 3, i32 2 }
!1 = !{ i64 0, i64 9223372036854775807 }
!2 = !{ !"branch_weights", i32 1, i32 99 }
!3 = !{ void (i8*, i8*, i64, i64, double*, i64, i64, i64, i64, i8*, i8*, i64, i64, double*, i64, i64)* @"_ZN5bench6corpus5numba7kernels12column_normsB3v13B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi2E1A7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE", !"kernel", i32 1 }