; ModuleID = "diffuse_3d$3"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"

@"_ZN08NumbaEnv5bench6corpus5numba7kernels10diffuse_3dB2v3B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi3E1C7mutable7alignedE5ArrayIdLi3E1C7mutable7alignedEd" = common global i8* null
define void @"_ZN5bench6corpus5numba7kernels10diffuse_3dB2v3B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi3E1C7mutable7alignedE5ArrayIdLi3E1C7mutable7alignedEd"(i8* %"u.0", i8* %"u.1", i64 %"u.2", i64 %"u.3", double* %"u.4", i64 %"u.5.0", i64 %"u.5.1", i64 %"u.5.2", i64 %"u.6.0", i64 %"u.6.1", i64 %"u.6.2", i8* %"out.0", i8* %"out.1", i64 %"out.2", i64 %"out.3", double* %"out.4", i64 %"out.5.0", i64 %"out.5.1", i64 %"out.5.2", i64 %"out.6.0", i64 %"out.6.1", i64 %"out.6.2", double %"rate")
{
entry:
  %"inserted.meminfo" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} undef, i8* %"u.0", 0
  %"inserted.parent" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.meminfo", i8* %"u.1", 1
  %"inserted.nitems" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.parent", i64 %"u.2", 2
  %"inserted.itemsize" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.nitems", i64 %"u.3", 3
  %"inserted.data" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.itemsize", double* %"u.4", 4
  %".26" = insertvalue [3 x i64] undef, i64 %"u.5.0", 0
  %".27" = insertvalue [3 x i64] %".26", i64 %"u.5.1", 1
  %".28" = insertvalue [3 x i64] %".27", i64 %"u.5.2", 2
  %"inserted.shape" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.data", [3 x i64] %".28", 5
  %".29" = insertvalue [3 x i64] undef, i64 %"u.6.0", 0
  %".30" = insertvalue [3 x i64] %".29", i64 %"u.6.1", 1
  %".31" = insertvalue [3 x i64] %".30", i64 %"u.6.2", 2
  %"inserted.strides" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.shape", [3 x i64] %".31", 6
  %"inserted.meminfo.1" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} undef, i8* %"out.0", 0
  %"inserted.parent.1" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.meminfo.1", i8* %"out.1", 1
  %"inserted.nitems.1" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.parent.1", i64 %"out.2", 2
  %"inserted.itemsize.1" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.nitems.1", i64 %"out.3", 3
  %"inserted.data.1" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.itemsize.1", double* %"out.4", 4
  %".32" = insertvalue [3 x i64] undef, i64 %"out.5.0", 0
  %".33" = insertvalue [3 x i64] %".32", i64 %"out.5.1", 1
  %".34" = insertvalue [3 x i64] %".33", i64 %"out.5.2", 2
  %"inserted.shape.1" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.data.1", [3 x i64] %".34", 5
  %".35" = insertvalue [3 x i64] undef, i64 %"out.6.0", 0
  %".36" = insertvalue [3 x i64] %".35", i64 %"out.6.1", 1
  %".37" = insertvalue [3 x i64] %".36", i64 %"out.6.2", 2
  %"inserted.strides.1" = insertvalue {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.shape.1", [3 x i64] %".37", 6
  %"u" = alloca {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  %"out" = alloca {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"out"
  %"rate.1" = alloca double
  store double 0.0, double* %"rate.1"
  %"k" = alloca i64
  store i64 0, i64* %"k"
  %"j" = alloca i64
  store i64 0, i64* %"j"
  %"i" = alloca i64
  store i64 0, i64* %"i"
  %".85" = alloca {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".85"
  %"nx" = alloca i64
  store i64 0, i64* %"nx"
  %"ny" = alloca i64
  store i64 0, i64* %"ny"
  %"nz" = alloca i64
  store i64 0, i64* %"nz"
  %"$84pred" = alloca i1
  store i1 0, i1* %"$84pred"
  %"$96pred" = alloca i1
  store i1 0, i1* %"$96pred"
  %"$108pred" = alloca i1
  store i1 0, i1* %"$108pred"
  %"$126pred" = alloca i1
  store i1 0, i1* %"$126pred"
  %"$144pred" = alloca i1
  store i1 0, i1* %"$144pred"
  %"$162pred" = alloca i1
  store i1 0, i1* %"$162pred"
  %".217" = alloca {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".217"
  %".290" = alloca {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".290"
  %".364" = alloca {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".364"
  %".438" = alloca {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".438"
  %".512" = alloca {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".512"
  %".585" = alloca {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".585"
  %".659" = alloca {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".659"
  %".731" = alloca {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".731"
  %".822" = alloca {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".822"
  br label %"B0"
B0:
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.strides", {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %"inserted.strides.1", {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"out"
  store double %"rate", double* %"rate.1"
  %".44" = trunc i64 3 to i32
  %".45" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".46" = sext i32 %".45" to i64
  %".47" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".48" = sext i32 %".47" to i64
  %".49" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()
  %".50" = sext i32 %".49" to i64
  %".51" = mul i64 %".48", %".50"
  %".52" = add i64 %".51", %".46"
  %".53" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.y"()
  %".54" = sext i32 %".53" to i64
  %".55" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.y"()
  %".56" = sext i32 %".55" to i64
  %".57" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.y"()
  %".58" = sext i32 %".57" to i64
  %".59" = mul i64 %".56", %".58"
  %".60" = add i64 %".59", %".54"
  %".61" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.z"()
  %".62" = sext i32 %".61" to i64
  %".63" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.z"()
  %".64" = sext i32 %".63" to i64
  %".65" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.z"()
  %".66" = sext i32 %".65" to i64
  %".67" = mul i64 %".64", %".66"
  %".68" = add i64 %".67", %".62"
  %".69" = insertvalue [3 x i64] undef, i64 %".52", 0
  %".70" = insertvalue [3 x i64] %".69", i64 %".60", 1
  %".71" = insertvalue [3 x i64] %".70", i64 %".68", 2
  %".72" = extractvalue [3 x i64] %".71", 0
  %".73" = extractvalue [3 x i64] %".71", 1
  %".74" = extractvalue [3 x i64] %".71", 2
  %".76" = load i64, i64* %"k"
  store i64 %".72", i64* %"k"
  %".79" = load i64, i64* %"j"
  store i64 %".73", i64* %"j"
  %".82" = load i64, i64* %"i"
  store i64 %".74", i64* %"i"
  %".84" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".85"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %".84", {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".85"
  %".89" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".85", i32 0, i32 5
  %".90" = getelementptr inbounds [3 x i64], [3 x i64]* %".89", i32 0, i32 0
  %".91" = load i64, i64* %".90", !range !1
  %".92" = getelementptr inbounds [3 x i64], [3 x i64]* %".89", i32 0, i32 1
  %".93" = load i64, i64* %".92", !range !1
  %".94" = getelementptr inbounds [3 x i64], [3 x i64]* %".89", i32 0, i32 2
  %".95" = load i64, i64* %".94", !range !1
  %".96" = insertvalue [3 x i64] undef, i64 %".91", 0
  %".97" = insertvalue [3 x i64] %".96", i64 %".93", 1
  %".98" = insertvalue [3 x i64] %".97", i64 %".95", 2
  %".99" = extractvalue [3 x i64] %".98", 0
  %".100" = extractvalue [3 x i64] %".98", 1
  %".101" = extractvalue [3 x i64] %".98", 2
  %".103" = load i64, i64* %"nx"
  store i64 %".99", i64* %"nx"
  %".106" = load i64, i64* %"ny"
  store i64 %".100", i64* %"ny"
  %".109" = load i64, i64* %"nz"
  store i64 %".101", i64* %"nz"
  %".111" = load i64, i64* %"i"
  %".112" = icmp slt i64 %".111", 1
  %".114" = load i1, i1* %"$84pred"
  store i1 %".112", i1* %"$84pred"
  %".116" = load i1, i1* %"$84pred"
  br i1 %".116", label %"B164", label %"B86"
B86:
  %".118" = load i1, i1* %"$84pred"
  store i1 0, i1* %"$84pred"
  %".120" = load i64, i64* %"j"
  %".121" = icmp slt i64 %".120", 1
  %".123" = load i1, i1* %"$96pred"
  store i1 %".121", i1* %"$96pred"
  %".125" = load i1, i1* %"$96pred"
  br i1 %".125", label %"B164", label %"B98"
B98:
  %".127" = load i1, i1* %"$96pred"
  store i1 0, i1* %"$96pred"
  %".129" = load i64, i64* %"k"
  %".130" = icmp slt i64 %".129", 1
  %".132" = load i1, i1* %"$108pred"
  store i1 %".130", i1* %"$108pred"
  %".134" = load i1, i1* %"$108pred"
  br i1 %".134", label %"B164", label %"B110"
B110:
  %".136" = load i1, i1* %"$108pred"
  store i1 0, i1* %"$108pred"
  %".138" = load i64, i64* %"nx"
  %".139" = sub nsw i64 %".138", 1
  %".140" = load i64, i64* %"nx"
  store i64 0, i64* %"nx"
  %".142" = load i64, i64* %"i"
  %".143" = icmp sge i64 %".142", %".139"
  %".145" = load i1, i1* %"$126pred"
  store i1 %".143", i1* %"$126pred"
  %".147" = load i1, i1* %"$126pred"
  br i1 %".147", label %"B164", label %"B128"
B128:
  %".149" = load i1, i1* %"$126pred"
  store i1 0, i1* %"$126pred"
  %".151" = load i64, i64* %"ny"
  %".152" = sub nsw i64 %".151", 1
  %".153" = load i64, i64* %"ny"
  store i64 0, i64* %"ny"
  %".155" = load i64, i64* %"j"
  %".156" = icmp sge i64 %".155", %".152"
  %".158" = load i1, i1* %"$144pred"
  store i1 %".156", i1* %"$144pred"
  %".160" = load i1, i1* %"$144pred"
  br i1 %".160", label %"B164", label %"B146"
B146:
  %".162" = load i1, i1* %"$144pred"
  store i1 0, i1* %"$144pred"
  %".164" = load i64, i64* %"nz"
  %".165" = sub nsw i64 %".164", 1
  %".166" = load i64, i64* %"nz"
  store i64 0, i64* %"nz"
  %".168" = load i64, i64* %"k"
  %".169" = icmp sge i64 %".168", %".165"
  %".171" = load i1, i1* %"$162pred"
  store i1 %".169", i1* %"$162pred"
  %".173" = load i1, i1* %"$162pred"
  br i1 %".173", label %"B164", label %"B168"
B164:
  %".175" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  %".177" = load double, double* %"rate.1"
  store double 0.0, double* %"rate.1"
  %".179" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"out"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"out"
  %".181" = load i64, i64* %"nz"
  store i64 0, i64* %"nz"
  %".183" = load i64, i64* %"ny"
  store i64 0, i64* %"ny"
  %".185" = load i64, i64* %"nx"
  store i64 0, i64* %"nx"
  %".187" = load i64, i64* %"k"
  store i64 0, i64* %"k"
  %".189" = load i64, i64* %"j"
  store i64 0, i64* %"j"
  %".191" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".193" = load i1, i1* %"$96pred"
  store i1 0, i1* %"$96pred"
  %".195" = load i1, i1* %"$84pred"
  store i1 0, i1* %"$84pred"
  %".197" = load i1, i1* %"$162pred"
  store i1 0, i1* %"$162pred"
  %".199" = load i1, i1* %"$144pred"
  store i1 0, i1* %"$144pred"
  %".201" = load i1, i1* %"$126pred"
  store i1 0, i1* %"$126pred"
  %".203" = load i1, i1* %"$108pred"
  store i1 0, i1* %"$108pred"
  ret void
B168:
  %".207" = load i1, i1* %"$162pred"
  store i1 0, i1* %"$162pred"
  %".209" = load i64, i64* %"i"
  %".210" = sub nsw i64 %".209", 1
  %".211" = load i64, i64* %"j"
  %".212" = load i64, i64* %"k"
  %".213" = insertvalue [3 x i64] undef, i64 %".210", 0
  %".214" = insertvalue [3 x i64] %".213", i64 %".211", 1
  %".215" = insertvalue [3 x i64] %".214", i64 %".212", 2
  %".216" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".217"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %".216", {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".217"
  %".221" = extractvalue [3 x i64] %".215", 0
  %".222" = extractvalue [3 x i64] %".215", 1
  %".223" = extractvalue [3 x i64] %".215", 2
  %".224" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".217", i32 0, i32 5
  %".225" = getelementptr inbounds [3 x i64], [3 x i64]* %".224", i32 0, i32 0
  %".226" = load i64, i64* %".225", !range !1
  %".227" = getelementptr inbounds [3 x i64], [3 x i64]* %".224", i32 0, i32 1
  %".228" = load i64, i64* %".227", !range !1
  %".229" = getelementptr inbounds [3 x i64], [3 x i64]* %".224", i32 0, i32 2
  %".230" = load i64, i64* %".229", !range !1
  %".231" = insertvalue [3 x i64] undef, i64 %".226", 0
  %".232" = insertvalue [3 x i64] %".231", i64 %".228", 1
  %".233" = insertvalue [3 x i64] %".232", i64 %".230", 2
  %".234" = extractvalue [3 x i64] %".233", 0
  %".235" = extractvalue [3 x i64] %".233", 1
  %".236" = extractvalue [3 x i64] %".233", 2
  %".237" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".217", i32 0, i32 6
  %".238" = load [3 x i64], [3 x i64]* %".237"
  %".239" = extractvalue [3 x i64] %".238", 0
  %".240" = extractvalue [3 x i64] %".238", 1
  %".241" = extractvalue [3 x i64] %".238", 2
  %".242" = icmp slt i64 %".221", 0
  %".243" = add i64 %".221", %".234"
  %".244" = select  i1 %".242", i64 %".243", i64 %".221"
  %".245" = icmp slt i64 %".222", 0
  %".246" = add i64 %".222", %".235"
  %".247" = select  i1 %".245", i64 %".246", i64 %".222"
  %".248" = icmp slt i64 %".223", 0
  %".249" = add i64 %".223", %".236"
  %".250" = select  i1 %".248", i64 %".249", i64 %".223"
  %".251" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".217", i32 0, i32 5
  %".252" = getelementptr inbounds [3 x i64], [3 x i64]* %".251", i32 0, i32 0
  %".253" = load i64, i64* %".252", !range !1
  %".254" = getelementptr inbounds [3 x i64], [3 x i64]* %".251", i32 0, i32 1
  %".255" = load i64, i64* %".254", !range !1
  %".256" = getelementptr inbounds [3 x i64], [3 x i64]* %".251", i32 0, i32 2
  %".257" = load i64, i64* %".256", !range !1
  %".258" = insertvalue [3 x i64] undef, i64 %".253", 0
  %".259" = insertvalue [3 x i64] %".258", i64 %".255", 1
  %".260" = insertvalue [3 x i64] %".259", i64 %".257", 2
  %".261" = extractvalue [3 x i64] %".260", 0
  %".262" = extractvalue [3 x i64] %".260", 1
  %".263" = extractvalue [3 x i64] %".260", 2
  %".264" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".217", i32 0, i32 6
  %".265" = load [3 x i64], [3 x i64]* %".264"
  %".266" = extractvalue [3 x i64] %".265", 0
  %".267" = extractvalue [3 x i64] %".265", 1
  %".268" = extractvalue [3 x i64] %".265", 2
  %".269" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".217", i32 0, i32 4
  %".270" = load double*, double** %".269"
  %".271" = mul i64 1, %".262"
  %".272" = mul i64 %".271", %".263"
  %".273" = mul i64 1, %".263"
  %".274" = mul i64 %".244", %".272"
  %".275" = add i64 0, %".274"
  %".276" = mul i64 %".247", %".273"
  %".277" = add i64 %".275", %".276"
  %".278" = mul i64 %".250", 1
  %".279" = add i64 %".277", %".278"
  %".280" = getelementptr double, double* %".270", i64 %".279"
  %".281" = load double, double* %".280"
  %".282" = load i64, i64* %"i"
  %".283" = add nsw i64 %".282", 1
  %".284" = load i64, i64* %"j"
  %".285" = load i64, i64* %"k"
  %".286" = insertvalue [3 x i64] undef, i64 %".283", 0
  %".287" = insertvalue [3 x i64] %".286", i64 %".284", 1
  %".288" = insertvalue [3 x i64] %".287", i64 %".285", 2
  %".289" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".290"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %".289", {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".290"
  %".294" = extractvalue [3 x i64] %".288", 0
  %".295" = extractvalue [3 x i64] %".288", 1
  %".296" = extractvalue [3 x i64] %".288", 2
  %".297" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".290", i32 0, i32 5
  %".298" = getelementptr inbounds [3 x i64], [3 x i64]* %".297", i32 0, i32 0
  %".299" = load i64, i64* %".298", !range !1
  %".300" = getelementptr inbounds [3 x i64], [3 x i64]* %".297", i32 0, i32 1
  %".301" = load i64, i64* %".300", !range !1
  %".302" = getelementptr inbounds [3 x i64], [3 x i64]* %".297", i32 0, i32 2
  %".303" = load i64, i64* %".302", !range !1
  %".304" = insertvalue [3 x i64] undef, i64 %".299", 0
  %".305" = insertvalue [3 x i64] %".304", i64 %".301", 1
  %".306" = insertvalue [3 x i64] %".305", i64 %".303", 2
  %".307" = extractvalue [3 x i64] %".306", 0
  %".308" = extractvalue [3 x i64] %".306", 1
  %".309" = extractvalue [3 x i64] %".306", 2
  %".310" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".290", i32 0, i32 6
  %".311" = load [3 x i64], [3 x i64]* %".310"
  %".312" = extractvalue [3 x i64] %".311", 0
  %".313" = extractvalue [3 x i64] %".311", 1
  %".314" = extractvalue [3 x i64] %".311", 2
  %".315" = icmp slt i64 %".294", 0
  %".316" = add i64 %".294", %".307"
  %".317" = select  i1 %".315", i64 %".316", i64 %".294"
  %".318" = icmp slt i64 %".295", 0
  %".319" = add i64 %".295", %".308"
  %".320" = select  i1 %".318", i64 %".319", i64 %".295"
  %".321" = icmp slt i64 %".296", 0
  %".322" = add i64 %".296", %".309"
  %".323" = select  i1 %".321", i64 %".322", i64 %".296"
  %".324" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".290", i32 0, i32 5
  %".325" = getelementptr inbounds [3 x i64], [3 x i64]* %".324", i32 0, i32 0
  %".326" = load i64, i64* %".325", !range !1
  %".327" = getelementptr inbounds [3 x i64], [3 x i64]* %".324", i32 0, i32 1
  %".328" = load i64, i64* %".327", !range !1
  %".329" = getelementptr inbounds [3 x i64], [3 x i64]* %".324", i32 0, i32 2
  %".330" = load i64, i64* %".329", !range !1
  %".331" = insertvalue [3 x i64] undef, i64 %".326", 0
  %".332" = insertvalue [3 x i64] %".331", i64 %".328", 1
  %".333" = insertvalue [3 x i64] %".332", i64 %".330", 2
  %".334" = extractvalue [3 x i64] %".333", 0
  %".335" = extractvalue [3 x i64] %".333", 1
  %".336" = extractvalue [3 x i64] %".333", 2
  %".337" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".290", i32 0, i32 6
  %".338" = load [3 x i64], [3 x i64]* %".337"
  %".339" = extractvalue [3 x i64] %".338", 0
  %".340" = extractvalue [3 x i64] %".338", 1
  %".341" = extractvalue [3 x i64] %".338", 2
  %".342" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".290", i32 0, i32 4
  %".343" = load double*, double** %".342"
  %".344" = mul i64 1, %".335"
  %".345" = mul i64 %".344", %".336"
  %".346" = mul i64 1, %".336"
  %".347" = mul i64 %".317", %".345"
  %".348" = add i64 0, %".347"
  %".349" = mul i64 %".320", %".346"
  %".350" = add i64 %".348", %".349"
  %".351" = mul i64 %".323", 1
  %".352" = add i64 %".350", %".351"
  %".353" = getelementptr double, double* %".343", i64 %".352"
  %".354" = load double, double* %".353"
  %".355" = fadd double %".281", %".354"
  %".356" = load i64, i64* %"j"
  %".357" = sub nsw i64 %".356", 1
  %".358" = load i64, i64* %"i"
  %".359" = load i64, i64* %"k"
  %".360" = insertvalue [3 x i64] undef, i64 %".358", 0
  %".361" = insertvalue [3 x i64] %".360", i64 %".357", 1
  %".362" = insertvalue [3 x i64] %".361", i64 %".359", 2
  %".363" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".364"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %".363", {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".364"
  %".368" = extractvalue [3 x i64] %".362", 0
  %".369" = extractvalue [3 x i64] %".362", 1
  %".370" = extractvalue [3 x i64] %".362", 2
  %".371" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".364", i32 0, i32 5
  %".372" = getelementptr inbounds [3 x i64], [3 x i64]* %".371", i32 0, i32 0
  %".373" = load i64, i64* %".372", !range !1
  %".374" = getelementptr inbounds [3 x i64], [3 x i64]* %".371", i32 0, i32 1
  %".375" = load i64, i64* %".374", !range !1
  %".376" = getelementptr inbounds [3 x i64], [3 x i64]* %".371", i32 0, i32 2
  %".377" = load i64, i64* %".376", !range !1
  %".378" = insertvalue [3 x i64] undef, i64 %".373", 0
  %".379" = insertvalue [3 x i64] %".378", i64 %".375", 1
  %".380" = insertvalue [3 x i64] %".379", i64 %".377", 2
  %".381" = extractvalue [3 x i64] %".380", 0
  %".382" = extractvalue [3 x i64] %".380", 1
  %".383" = extractvalue [3 x i64] %".380", 2
  %".384" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".364", i32 0, i32 6
  %".385" = load [3 x i64], [3 x i64]* %".384"
  %".386" = extractvalue [3 x i64] %".385", 0
  %".387" = extractvalue [3 x i64] %".385", 1
  %".388" = extractvalue [3 x i64] %".385", 2
  %".389" = icmp slt i64 %".368", 0
  %".390" = add i64 %".368", %".381"
  %".391" = select  i1 %".389", i64 %".390", i64 %".368"
  %".392" = icmp slt i64 %".369", 0
  %".393" = add i64 %".369", %".382"
  %".394" = select  i1 %".392", i64 %".393", i64 %".369"
  %".395" = icmp slt i64 %".370", 0
  %".396" = add i64 %".370", %".383"
  %".397" = select  i1 %".395", i64 %".396", i64 %".370"
  %".398" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".364", i32 0, i32 5
  %".399" = getelementptr inbounds [3 x i64], [3 x i64]* %".398", i32 0, i32 0
  %".400" = load i64, i64* %".399", !range !1
  %".401" = getelementptr inbounds [3 x i64], [3 x i64]* %".398", i32 0, i32 1
  %".402" = load i64, i64* %".401", !range !1
  %".403" = getelementptr inbounds [3 x i64], [3 x i64]* %".398", i32 0, i32 2
  %".404" = load i64, i64* %".403", !range !1
  %".405" = insertvalue [3 x i64] undef, i64 %".400", 0
  %".406" = insertvalue [3 x i64] %".405", i64 %".402", 1
  %".407" = insertvalue [3 x i64] %".406", i64 %".404", 2
  %".408" = extractvalue [3 x i64] %".407", 0
  %".409" = extractvalue [3 x i64] %".407", 1
  %".410" = extractvalue [3 x i64] %".407", 2
  %".411" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".364", i32 0, i32 6
  %".412" = load [3 x i64], [3 x i64]* %".411"
  %".413" = extractvalue [3 x i64] %".412", 0
  %".414" = extractvalue [3 x i64] %".412", 1
  %".415" = extractvalue [3 x i64] %".412", 2
  %".416" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".364", i32 0, i32 4
  %".417" = load double*, double** %".416"
  %".418" = mul i64 1, %".409"
  %".419" = mul i64 %".418", %".410"
  %".420" = mul i64 1, %".410"
  %".421" = mul i64 %".391", %".419"
  %".422" = add i64 0, %".421"
  %".423" = mul i64 %".394", %".420"
  %".424" = add i64 %".422", %".423"
  %".425" = mul i64 %".397", 1
  %".426" = add i64 %".424", %".425"
  %".427" = getelementptr double, double* %".417", i64 %".426"
  %".428" = load double, double* %".427"
  %".429" = fadd double %".355", %".428"
  %".430" = load i64, i64* %"j"
  %".431" = add nsw i64 %".430", 1
  %".432" = load i64, i64* %"i"
  %".433" = load i64, i64* %"k"
  %".434" = insertvalue [3 x i64] undef, i64 %".432", 0
  %".435" = insertvalue [3 x i64] %".434", i64 %".431", 1
  %".436" = insertvalue [3 x i64] %".435", i64 %".433", 2
  %".437" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".438"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %".437", {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".438"
  %".442" = extractvalue [3 x i64] %".436", 0
  %".443" = extractvalue [3 x i64] %".436", 1
  %".444" = extractvalue [3 x i64] %".436", 2
  %".445" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".438", i32 0, i32 5
  %".446" = getelementptr inbounds [3 x i64], [3 x i64]* %".445", i32 0, i32 0
  %".447" = load i64, i64* %".446", !range !1
  %".448" = getelementptr inbounds [3 x i64], [3 x i64]* %".445", i32 0, i32 1
  %".449" = load i64, i64* %".448", !range !1
  %".450" = getelementptr inbounds [3 x i64], [3 x i64]* %".445", i32 0, i32 2
  %".451" = load i64, i64* %".450", !range !1
  %".452" = insertvalue [3 x i64] undef, i64 %".447", 0
  %".453" = insertvalue [3 x i64] %".452", i64 %".449", 1
  %".454" = insertvalue [3 x i64] %".453", i64 %".451", 2
  %".455" = extractvalue [3 x i64] %".454", 0
  %".456" = extractvalue [3 x i64] %".454", 1
  %".457" = extractvalue [3 x i64] %".454", 2
  %".458" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".438", i32 0, i32 6
  %".459" = load [3 x i64], [3 x i64]* %".458"
  %".460" = extractvalue [3 x i64] %".459", 0
  %".461" = extractvalue [3 x i64] %".459", 1
  %".462" = extractvalue [3 x i64] %".459", 2
  %".463" = icmp slt i64 %".442", 0
  %".464" = add i64 %".442", %".455"
  %".465" = select  i1 %".463", i64 %".464", i64 %".442"
  %".466" = icmp slt i64 %".443", 0
  %".467" = add i64 %".443", %".456"
  %".468" = select  i1 %".466", i64 %".467", i64 %".443"
  %".469" = icmp slt i64 %".444", 0
  %".470" = add i64 %".444", %".457"
  %".471" = select  i1 %".469", i64 %".470", i64 %".444"
  %".472" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".438", i32 0, i32 5
  %".473" = getelementptr inbounds [3 x i64], [3 x i64]* %".472", i32 0, i32 0
  %".474" = load i64, i64* %".473", !range !1
  %".475" = getelementptr inbounds [3 x i64], [3 x i64]* %".472", i32 0, i32 1
  %".476" = load i64, i64* %".475", !range !1
  %".477" = getelementptr inbounds [3 x i64], [3 x i64]* %".472", i32 0, i32 2
  %".478" = load i64, i64* %".477", !range !1
  %".479" = insertvalue [3 x i64] undef, i64 %".474", 0
  %".480" = insertvalue [3 x i64] %".479", i64 %".476", 1
  %".481" = insertvalue [3 x i64] %".480", i64 %".478", 2
  %".482" = extractvalue [3 x i64] %".481", 0
  %".483" = extractvalue [3 x i64] %".481", 1
  %".484" = extractvalue [3 x i64] %".481", 2
  %".485" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".438", i32 0, i32 6
  %".486" = load [3 x i64], [3 x i64]* %".485"
  %".487" = extractvalue [3 x i64] %".486", 0
  %".488" = extractvalue [3 x i64] %".486", 1
  %".489" = extractvalue [3 x i64] %".486", 2
  %".490" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".438", i32 0, i32 4
  %".491" = load double*, double** %".490"
  %".492" = mul i64 1, %".483"
  %".493" = mul i64 %".492", %".484"
  %".494" = mul i64 1, %".484"
  %".495" = mul i64 %".465", %".493"
  %".496" = add i64 0, %".495"
  %".497" = mul i64 %".468", %".494"
  %".498" = add i64 %".496", %".497"
  %".499" = mul i64 %".471", 1
  %".500" = add i64 %".498", %".499"
  %".501" = getelementptr double, double* %".491", i64 %".500"
  %".502" = load double, double* %".501"
  %".503" = fadd double %".429", %".502"
  %".504" = load i64, i64* %"k"
  %".505" = sub nsw i64 %".504", 1
  %".506" = load i64, i64* %"i"
  %".507" = load i64, i64* %"j"
  %".508" = insertvalue [3 x i64] undef, i64 %".506", 0
  %".509" = insertvalue [3 x i64] %".508", i64 %".507", 1
  %".510" = insertvalue [3 x i64] %".509", i64 %".505", 2
  %".511" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".512"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %".511", {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".512"
  %".516" = extractvalue [3 x i64] %".510", 0
  %".517" = extractvalue [3 x i64] %".510", 1
  %".518" = extractvalue [3 x i64] %".510", 2
  %".519" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".512", i32 0, i32 5
  %".520" = getelementptr inbounds [3 x i64], [3 x i64]* %".519", i32 0, i32 0
  %".521" = load i64, i64* %".520", !range !1
  %".522" = getelementptr inbounds [3 x i64], [3 x i64]* %".519", i32 0, i32 1
  %".523" = load i64, i64* %".522", !range !1
  %".524" = getelementptr inbounds [3 x i64], [3 x i64]* %".519", i32 0, i32 2
  %".525" = load i64, i64* %".524", !range !1
  %".526" = insertvalue [3 x i64] undef, i64 %".521", 0
  %".527" = insertvalue [3 x i64] %".526", i64 %".523", 1
  %".528" = insertvalue [3 x i64] %".527", i64 %".525", 2
  %".529" = extractvalue [3 x i64] %".528", 0
  %".530" = extractvalue [3 x i64] %".528", 1
  %".531" = extractvalue [3 x i64] %".528", 2
  %".532" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".512", i32 0, i32 6
  %".533" = load [3 x i64], [3 x i64]* %".532"
  %".534" = extractvalue [3 x i64] %".533", 0
  %".535" = extractvalue [3 x i64] %".533", 1
  %".536" = extractvalue [3 x i64] %".533", 2
  %".537" = icmp slt i64 %".516", 0
  %".538" = add i64 %".516", %".529"
  %".539" = select  i1 %".537", i64 %".538", i64 %".516"
  %".540" = icmp slt i64 %".517", 0
  %".541" = add i64 %".517", %".530"
  %".542" = select  i1 %".540", i64 %".541", i64 %".517"
  %".543" = icmp slt i64 %".518", 0
  %".544" = add i64 %".518", %".531"
  %".545" = select  i1 %".543", i64 %".544", i64 %".518"
  %".546" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".512", i32 0, i32 5
  %".547" = getelementptr inbounds [3 x i64], [3 x i64]* %".546", i32 0, i32 0
  %".548" = load i64, i64* %".547", !range !1
  %".549" = getelementptr inbounds [3 x i64], [3 x i64]* %".546", i32 0, i32 1
  %".550" = load i64, i64* %".549", !range !1
  %".551" = getelementptr inbounds [3 x i64], [3 x i64]* %".546", i32 0, i32 2
  %".552" = load i64, i64* %".551", !range !1
  %".553" = insertvalue [3 x i64] undef, i64 %".548", 0
  %".554" = insertvalue [3 x i64] %".553", i64 %".550", 1
  %".555" = insertvalue [3 x i64] %".554", i64 %".552", 2
  %".556" = extractvalue [3 x i64] %".555", 0
  %".557" = extractvalue [3 x i64] %".555", 1
  %".558" = extractvalue [3 x i64] %".555", 2
  %".559" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".512", i32 0, i32 6
  %".560" = load [3 x i64], [3 x i64]* %".559"
  %".561" = extractvalue [3 x i64] %".560", 0
  %".562" = extractvalue [3 x i64] %".560", 1
  %".563" = extractvalue [3 x i64] %".560", 2
  %".564" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".512", i32 0, i32 4
  %".565" = load double*, double** %".564"
  %".566" = mul i64 1, %".557"
  %".567" = mul i64 %".566", %".558"
  %".568" = mul i64 1, %".558"
  %".569" = mul i64 %".539", %".567"
  %".570" = add i64 0, %".569"
  %".571" = mul i64 %".542", %".568"
  %".572" = add i64 %".570", %".571"
  %".573" = mul i64 %".545", 1
  %".574" = add i64 %".572", %".573"
  %".575" = getelementptr double, double* %".565", i64 %".574"
  %".576" = load double, double* %".575"
  %".577" = load i64, i64* %"k"
  %".578" = add nsw i64 %".577", 1
  %".579" = load i64, i64* %"i"
  %".580" = load i64, i64* %"j"
  %".581" = insertvalue [3 x i64] undef, i64 %".579", 0
  %".582" = insertvalue [3 x i64] %".581", i64 %".580", 1
  %".583" = insertvalue [3 x i64] %".582", i64 %".578", 2
  %".584" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".585"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %".584", {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".585"
  %".589" = extractvalue [3 x i64] %".583", 0
  %".590" = extractvalue [3 x i64] %".583", 1
  %".591" = extractvalue [3 x i64] %".583", 2
  %".592" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".585", i32 0, i32 5
  %".593" = getelementptr inbounds [3 x i64], [3 x i64]* %".592", i32 0, i32 0
  %".594" = load i64, i64* %".593", !range !1
  %".595" = getelementptr inbounds [3 x i64], [3 x i64]* %".592", i32 0, i32 1
  %".596" = load i64, i64* %".595", !range !1
  %".597" = getelementptr inbounds [3 x i64], [3 x i64]* %".592", i32 0, i32 2
  %".598" = load i64, i64* %".597", !range !1
  %".599" = insertvalue [3 x i64] undef, i64 %".594", 0
  %".600" = insertvalue [3 x i64] %".599", i64 %".596", 1
  %".601" = insertvalue [3 x i64] %".600", i64 %".598", 2
  %".602" = extractvalue [3 x i64] %".601", 0
  %".603" = extractvalue [3 x i64] %".601", 1
  %".604" = extractvalue [3 x i64] %".601", 2
  %".605" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".585", i32 0, i32 6
  %".606" = load [3 x i64], [3 x i64]* %".605"
  %".607" = extractvalue [3 x i64] %".606", 0
  %".608" = extractvalue [3 x i64] %".606", 1
  %".609" = extractvalue [3 x i64] %".606", 2
  %".610" = icmp slt i64 %".589", 0
  %".611" = add i64 %".589", %".602"
  %".612" = select  i1 %".610", i64 %".611", i64 %".589"
  %".613" = icmp slt i64 %".590", 0
  %".614" = add i64 %".590", %".603"
  %".615" = select  i1 %".613", i64 %".614", i64 %".590"
  %".616" = icmp slt i64 %".591", 0
  %".617" = add i64 %".591", %".604"
  %".618" = select  i1 %".616", i64 %".617", i64 %".591"
  %".619" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".585", i32 0, i32 5
  %".620" = getelementptr inbounds [3 x i64], [3 x i64]* %".619", i32 0, i32 0
  %".621" = load i64, i64* %".620", !range !1
  %".622" = getelementptr inbounds [3 x i64], [3 x i64]* %".619", i32 0, i32 1
  %".623" = load i64, i64* %".622", !range !1
  %".624" = getelementptr inbounds [3 x i64], [3 x i64]* %".619", i32 0, i32 2
  %".625" = load i64, i64* %".624", !range !1
  %".626" = insertvalue [3 x i64] undef, i64 %".621", 0
  %".627" = insertvalue [3 x i64] %".626", i64 %".623", 1
  %".628" = insertvalue [3 x i64] %".627", i64 %".625", 2
  %".629" = extractvalue [3 x i64] %".628", 0
  %".630" = extractvalue [3 x i64] %".628", 1
  %".631" = extractvalue [3 x i64] %".628", 2
  %".632" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".585", i32 0, i32 6
  %".633" = load [3 x i64], [3 x i64]* %".632"
  %".634" = extractvalue [3 x i64] %".633", 0
  %".635" = extractvalue [3 x i64] %".633", 1
  %".636" = extractvalue [3 x i64] %".633", 2
  %".637" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".585", i32 0, i32 4
  %".638" = load double*, double** %".637"
  %".639" = mul i64 1, %".630"
  %".640" = mul i64 %".639", %".631"
  %".641" = mul i64 1, %".631"
  %".642" = mul i64 %".612", %".640"
  %".643" = add i64 0, %".642"
  %".644" = mul i64 %".615", %".641"
  %".645" = add i64 %".643", %".644"
  %".646" = mul i64 %".618", 1
  %".647" = add i64 %".645", %".646"
  %".648" = getelementptr double, double* %".638", i64 %".647"
  %".649" = load double, double* %".648"
  %".650" = fadd double %".576", %".649"
  %".651" = fadd double %".503", %".650"
  %".652" = load i64, i64* %"i"
  %".653" = load i64, i64* %"j"
  %".654" = load i64, i64* %"k"
  %".655" = insertvalue [3 x i64] undef, i64 %".652", 0
  %".656" = insertvalue [3 x i64] %".655", i64 %".653", 1
  %".657" = insertvalue [3 x i64] %".656", i64 %".654", 2
  %".658" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".659"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %".658", {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".659"
  %".663" = extractvalue [3 x i64] %".657", 0
  %".664" = extractvalue [3 x i64] %".657", 1
  %".665" = extractvalue [3 x i64] %".657", 2
  %".666" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".659", i32 0, i32 5
  %".667" = getelementptr inbounds [3 x i64], [3 x i64]* %".666", i32 0, i32 0
  %".668" = load i64, i64* %".667", !range !1
  %".669" = getelementptr inbounds [3 x i64], [3 x i64]* %".666", i32 0, i32 1
  %".670" = load i64, i64* %".669", !range !1
  %".671" = getelementptr inbounds [3 x i64], [3 x i64]* %".666", i32 0, i32 2
  %".672" = load i64, i64* %".671", !range !1
  %".673" = insertvalue [3 x i64] undef, i64 %".668", 0
  %".674" = insertvalue [3 x i64] %".673", i64 %".670", 1
  %".675" = insertvalue [3 x i64] %".674", i64 %".672", 2
  %".676" = extractvalue [3 x i64] %".675", 0
  %".677" = extractvalue [3 x i64] %".675", 1
  %".678" = extractvalue [3 x i64] %".675", 2
  %".679" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".659", i32 0, i32 6
  %".680" = load [3 x i64], [3 x i64]* %".679"
  %".681" = extractvalue [3 x i64] %".680", 0
  %".682" = extractvalue [3 x i64] %".680", 1
  %".683" = extractvalue [3 x i64] %".680", 2
  %".684" = icmp slt i64 %".663", 0
  %".685" = add i64 %".663", %".676"
  %".686" = select  i1 %".684", i64 %".685", i64 %".663"
  %".687" = icmp slt i64 %".664", 0
  %".688" = add i64 %".664", %".677"
  %".689" = select  i1 %".687", i64 %".688", i64 %".664"
  %".690" = icmp slt i64 %".665", 0
  %".691" = add i64 %".665", %".678"
  %".692" = select  i1 %".690", i64 %".691", i64 %".665"
  %".693" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".659", i32 0, i32 5
  %".694" = getelementptr inbounds [3 x i64], [3 x i64]* %".693", i32 0, i32 0
  %".695" = load i64, i64* %".694", !range !1
  %".696" = getelementptr inbounds [3 x i64], [3 x i64]* %".693", i32 0, i32 1
  %".697" = load i64, i64* %".696", !range !1
  %".698" = getelementptr inbounds [3 x i64], [3 x i64]* %".693", i32 0, i32 2
  %".699" = load i64, i64* %".698", !range !1
  %".700" = insertvalue [3 x i64] undef, i64 %".695", 0
  %".701" = insertvalue [3 x i64] %".700", i64 %".697", 1
  %".702" = insertvalue [3 x i64] %".701", i64 %".699", 2
  %".703" = extractvalue [3 x i64] %".702", 0
  %".704" = extractvalue [3 x i64] %".702", 1
  %".705" = extractvalue [3 x i64] %".702", 2
  %".706" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".659", i32 0, i32 6
  %".707" = load [3 x i64], [3 x i64]* %".706"
  %".708" = extractvalue [3 x i64] %".707", 0
  %".709" = extractvalue [3 x i64] %".707", 1
  %".710" = extractvalue [3 x i64] %".707", 2
  %".711" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".659", i32 0, i32 4
  %".712" = load double*, double** %".711"
  %".713" = mul i64 1, %".704"
  %".714" = mul i64 %".713", %".705"
  %".715" = mul i64 1, %".705"
  %".716" = mul i64 %".686", %".714"
  %".717" = add i64 0, %".716"
  %".718" = mul i64 %".689", %".715"
  %".719" = add i64 %".717", %".718"
  %".720" = mul i64 %".692", 1
  %".721" = add i64 %".719", %".720"
  %".722" = getelementptr double, double* %".712", i64 %".721"
  %".723" = load double, double* %".722"
  %".724" = load i64, i64* %"i"
  %".725" = load i64, i64* %"j"
  %".726" = load i64, i64* %"k"
  %".727" = insertvalue [3 x i64] undef, i64 %".724", 0
  %".728" = insertvalue [3 x i64] %".727", i64 %".725", 1
  %".729" = insertvalue [3 x i64] %".728", i64 %".726", 2
  %".730" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".731"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %".730", {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".731"
  %".735" = extractvalue [3 x i64] %".729", 0
  %".736" = extractvalue [3 x i64] %".729", 1
  %".737" = extractvalue [3 x i64] %".729", 2
  %".738" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".731", i32 0, i32 5
  %".739" = getelementptr inbounds [3 x i64], [3 x i64]* %".738", i32 0, i32 0
  %".740" = load i64, i64* %".739", !range !1
  %".741" = getelementptr inbounds [3 x i64], [3 x i64]* %".738", i32 0, i32 1
  %".742" = load i64, i64* %".741", !range !1
  %".743" = getelementptr inbounds [3 x i64], [3 x i64]* %".738", i32 0, i32 2
  %".744" = load i64, i64* %".743", !range !1
  %".745" = insertvalue [3 x i64] undef, i64 %".740", 0
  %".746" = insertvalue [3 x i64] %".745", i64 %".742", 1
  %".747" = insertvalue [3 x i64] %".746", i64 %".744", 2
  %".748" = extractvalue [3 x i64] %".747", 0
  %".749" = extractvalue [3 x i64] %".747", 1
  %".750" = extractvalue [3 x i64] %".747", 2
  %".751" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".731", i32 0, i32 6
  %".752" = load [3 x i64], [3 x i64]* %".751"
  %".753" = extractvalue [3 x i64] %".752", 0
  %".754" = extractvalue [3 x i64] %".752", 1
  %".755" = extractvalue [3 x i64] %".752", 2
  %".756" = icmp slt i64 %".735", 0
  %".757" = add i64 %".735", %".748"
  %".758" = select  i1 %".756", i64 %".757", i64 %".735"
  %".759" = icmp slt i64 %".736", 0
  %".760" = add i64 %".736", %".749"
  %".761" = select  i1 %".759", i64 %".760", i64 %".736"
  %".762" = icmp slt i64 %".737", 0
  %".763" = add i64 %".737", %".750"
  %".764" = select  i1 %".762", i64 %".763", i64 %".737"
  %".765" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".731", i32 0, i32 5
  %".766" = getelementptr inbounds [3 x i64], [3 x i64]* %".765", i32 0, i32 0
  %".767" = load i64, i64* %".766", !range !1
  %".768" = getelementptr inbounds [3 x i64], [3 x i64]* %".765", i32 0, i32 1
  %".769" = load i64, i64* %".768", !range !1
  %".770" = getelementptr inbounds [3 x i64], [3 x i64]* %".765", i32 0, i32 2
  %".771" = load i64, i64* %".770", !range !1
  %".772" = insertvalue [3 x i64] undef, i64 %".767", 0
  %".773" = insertvalue [3 x i64] %".772", i64 %".769", 1
  %".774" = insertvalue [3 x i64] %".773", i64 %".771", 2
  %".775" = extractvalue [3 x i64] %".774", 0
  %".776" = extractvalue [3 x i64] %".774", 1
  %".777" = extractvalue [3 x i64] %".774", 2
  %".778" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".731", i32 0, i32 6
  %".779" = load [3 x i64], [3 x i64]* %".778"
  %".780" = extractvalue [3 x i64] %".779", 0
  %".781" = extractvalue [3 x i64] %".779", 1
  %".782" = extractvalue [3 x i64] %".779", 2
  %".783" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".731", i32 0, i32 4
  %".784" = load double*, double** %".783"
  %".785" = mul i64 1, %".776"
  %".786" = mul i64 %".785", %".777"
  %".787" = mul i64 1, %".777"
  %".788" = mul i64 %".758", %".786"
  %".789" = add i64 0, %".788"
  %".790" = mul i64 %".761", %".787"
  %".791" = add i64 %".789", %".790"
  %".792" = mul i64 %".764", 1
  %".793" = add i64 %".791", %".792"
  %".794" = getelementptr double, double* %".784", i64 %".793"
  %".795" = load double, double* %".794"
  %".796" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"u"
  %".798" = sitofp i64 6 to double
  %".799" = fmul double %".798", %".795"
  %".800" = fsub double %".651", %".799"
  %".801" = load double, double* %"rate.1"
  %".802" = fmul double %".801", %".800"
  %".803" = load double, double* %"rate.1"
  store double 0.0, double* %"rate.1"
  %".805" = fadd double %".723", %".802"
  %".806" = load i64, i64* %"i"
  %".807" = load i64, i64* %"j"
  %".808" = load i64, i64* %"k"
  %".809" = insertvalue [3 x i64] undef, i64 %".806", 0
  %".810" = insertvalue [3 x i64] %".809", i64 %".807", 1
  %".811" = insertvalue [3 x i64] %".810", i64 %".808", 2
  %".812" = load i64, i64* %"k"
  store i64 0, i64* %"k"
  %".814" = load i64, i64* %"j"
  store i64 0, i64* %"j"
  %".816" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".818" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"out"
  %".819" = extractvalue [3 x i64] %".811", 0
  %".820" = extractvalue [3 x i64] %".811", 1
  %".821" = extractvalue [3 x i64] %".811", 2
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".822"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} %".818", {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".822"
  %".826" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".822", i32 0, i32 5
  %".827" = getelementptr inbounds [3 x i64], [3 x i64]* %".826", i32 0, i32 0
  %".828" = load i64, i64* %".827", !range !1
  %".829" = getelementptr inbounds [3 x i64], [3 x i64]* %".826", i32 0, i32 1
  %".830" = load i64, i64* %".829", !range !1
  %".831" = getelementptr inbounds [3 x i64], [3 x i64]* %".826", i32 0, i32 2
  %".832" = load i64, i64* %".831", !range !1
  %".833" = insertvalue [3 x i64] undef, i64 %".828", 0
  %".834" = insertvalue [3 x i64] %".833", i64 %".830", 1
  %".835" = insertvalue [3 x i64] %".834", i64 %".832", 2
  %".836" = extractvalue [3 x i64] %".835", 0
  %".837" = extractvalue [3 x i64] %".835", 1
  %".838" = extractvalue [3 x i64] %".835", 2
  %".839" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".822", i32 0, i32 6
  %".840" = load [3 x i64], [3 x i64]* %".839"
  %".841" = extractvalue [3 x i64] %".840", 0
  %".842" = extractvalue [3 x i64] %".840", 1
  %".843" = extractvalue [3 x i64] %".840", 2
  %".844" = icmp slt i64 %".819", 0
  %".845" = add i64 %".819", %".836"
  %".846" = select  i1 %".844", i64 %".845", i64 %".819"
  %".847" = icmp slt i64 %".820", 0
  %".848" = add i64 %".820", %".837"
  %".849" = select  i1 %".847", i64 %".848", i64 %".820"
  %".850" = icmp slt i64 %".821", 0
  %".851" = add i64 %".821", %".838"
  %".852" = select  i1 %".850", i64 %".851", i64 %".821"
  %".853" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".822", i32 0, i32 5
  %".854" = getelementptr inbounds [3 x i64], [3 x i64]* %".853", i32 0, i32 0
  %".855" = load i64, i64* %".854", !range !1
  %".856" = getelementptr inbounds [3 x i64], [3 x i64]* %".853", i32 0, i32 1
  %".857" = load i64, i64* %".856", !range !1
  %".858" = getelementptr inbounds [3 x i64], [3 x i64]* %".853", i32 0, i32 2
  %".859" = load i64, i64* %".858", !range !1
  %".860" = insertvalue [3 x i64] undef, i64 %".855", 0
  %".861" = insertvalue [3 x i64] %".860", i64 %".857", 1
  %".862" = insertvalue [3 x i64] %".861", i64 %".859", 2
  %".863" = extractvalue [3 x i64] %".862", 0
  %".864" = extractvalue [3 x i64] %".862", 1
  %".865" = extractvalue [3 x i64] %".862", 2
  %".866" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".822", i32 0, i32 6
  %".867" = load [3 x i64], [3 x i64]* %".866"
  %".868" = extractvalue [3 x i64] %".867", 0
  %".869" = extractvalue [3 x i64] %".867", 1
  %".870" = extractvalue [3 x i64] %".867", 2
  %".871" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %".822", i32 0, i32 4
  %".872" = load double*, double** %".871"
  %".873" = mul i64 1, %".864"
  %".874" = mul i64 %".873", %".865"
  %".875" = mul i64 1, %".865"
  %".876" = mul i64 %".846", %".874"
  %".877" = add i64 0, %".876"
  %".878" = mul i64 %".849", %".875"
  %".879" = add i64 %".877", %".878"
  %".880" = mul i64 %".852", 1
  %".881" = add i64 %".879", %".880"
  %".882" = getelementptr double, double* %".872", i64 %".881"
  store double %".805", double* %".882"
  %".884" = load {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"out"
  store {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [3 x i64], [3 x i64]}* %"out"
  ret void
}

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.y"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.y"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.y"()

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.z"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.z"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.z"()

@"llvm.used" = appending global [1 x i8*] [i8* bitcast (void (i8*, i8*, i64, i64, double*, i64, i64, i64, i64, i64, i64, i8*, i8*, i64, i64, double*, i64, i64, i64, i64, i64, i64, double)* @"_ZN5bench6corpus5numba7kernels10diffuse_3dB2v3B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi3E1C7mutable7alignedE5ArrayIdLi3E1C7mutable7alignedEd" to i8*)], section "llvm.metadata"
!nvvmir.version = !{ !0 }
!nvvm.annotations = !{ !2 }
!0 = !{ i32 2, i32 0, i32 3, i32 2 }
!1 = !{ i64 0, i64 9223372036854775807 }
!2 = !{ void (i8*, i8*, i64, i64, double*, i64, i64, i64, i64, i64, i64, i8*, i8*, i64, i64, double*, i64, i64, i64, i64, i64, i64, double)* @"_ZN5bench6corpus5numba7kernels10diffuse_3dB2v3B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi3E1C7mutable7alignedE5ArrayIdLi3E1C7mutable7alignedEd", !"kernel", i32 1 }